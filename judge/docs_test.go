package main

import (
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// TestDocLinks follows every relative link in README.md and docs/ to its file and its heading.
func TestDocLinks(t *testing.T) {
	pages := map[string]docPage{filepath.Join("..", "README.md"): readDocPage(t, "../README.md")}
	err := filepath.WalkDir("../docs", func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".md" {
			pages[path] = readDocPage(t, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	followed := 0
	for path, page := range pages {
		for _, link := range page.links {
			address, err := url.Parse(link)
			if err != nil {
				t.Errorf("%s: %v", path, err)
				continue
			}
			if address.IsAbs() {
				continue
			}
			followed++
			target := path
			if address.Path != "" {
				target = filepath.Join(filepath.Dir(path), address.Path)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which does not exist", path, link)
			} else if address.Fragment != "" && !pages[target].anchors[address.Fragment] {
				t.Errorf("%s links to %s, which has no such heading", path, link)
			}
		}
	}
	if followed == 0 {
		t.Error("no link was found")
	}
}

type docPage struct {
	links   []string
	anchors map[string]bool
}

var (
	htmlImage = regexp.MustCompile(`<img [^>]*src="([^"]+)"`)
	// GitHub makes an anchor from a heading by dropping these, and joining its words with hyphens.
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

func readDocPage(t *testing.T, path string) docPage {
	t.Helper()
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	page := docPage{anchors: map[string]bool{}}
	for _, match := range htmlImage.FindAllSubmatch(source, -1) {
		page.links = append(page.links, string(match[1]))
	}
	err = ast.Walk(goldmark.DefaultParser().Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Link:
			page.links = append(page.links, string(node.Destination))
		case *ast.Image:
			page.links = append(page.links, string(node.Destination))
		case *ast.Heading:
			words := notInAnchor.ReplaceAllString(strings.ToLower(string(node.Lines().Value(source))), "")
			first := strings.ReplaceAll(words, " ", "-")
			anchor := first
			for n := 1; page.anchors[anchor]; n++ {
				anchor = fmt.Sprintf("%s-%d", first, n)
			}
			page.anchors[anchor] = true
		}
		return ast.WalkContinue, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return page
}
