package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net"
	"net/http"
	"os"
	"os/exec"
	"syscall"
	"time"

	"chalkboard/judge/internal/assess/host/hosttest"
)

// peer times go-judge, if it is on PATH, with the same program, cases and cores.
func peer(b *bench) {
	if _, err := exec.LookPath("go-judge"); err != nil {
		b.note("go-judge", "skipped: it is not on PATH")
		return
	}
	b.stageGame()
	loop, ours := b.loop(b.plainly(subjects()[0])), b.judging("memo.c", game)
	url, stop := b.startPeer()
	defer stop()
	// The program is uploaded once, as a real client would cache it.
	var id string
	var form bytes.Buffer
	writer := multipart.NewWriter(&form)
	must(must(writer.CreateFormFile("file", "plain")).Write(must(os.ReadFile(b.path("plain")))))
	check(writer.Close())
	check(post(url+"/file", writer.FormDataContentType(), form.Bytes(), &id))
	times := race(5, ours, loop, b.everyCase(func(input string) (string, error) {
		var results []struct{ Files struct{ Stdout string } }
		request := fmt.Appendf(nil, `{"cmd": [{"args": ["plain"], "copyIn": {"plain": {"fileId": %q}},
			"files": [{"content": %q}, {"name": "stdout", "max": 1024}, {"name": "stderr", "max": 1024}],
			"cpuLimit": 2000000000, "memoryLimit": 268435456, "procLimit": 50}]}`, id, input)
		if err := post(url+"/run", "application/json", request, &results); err != nil || len(results) != 1 {
			return "", err
		}
		return results[0].Files.Stdout, nil
	}))
	b.note("memo.c, judge", compared(times[0], times[1], "loop"))
	b.note("memo.c, go-judge", compared(times[2], times[1], "loop"))
}

func (b *bench) startPeer() (url string, stop func()) {
	address := "127.0.0.1:" + must(hosttest.FreePort())
	server := b.command("go-judge", "-silent", "-release", "-http-addr", address, "-parallelism", fmt.Sprint(b.cores))
	server.Dir = "/"
	if os.Geteuid() == 0 {
		// As root it would add cgroups to the machine.
		const nobody = 65534
		server.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	stop = start(server)
	for range 100 {
		if connection, err := net.Dial("tcp", address); err == nil {
			connection.Close()
			return "http://" + address, stop
		}
		time.Sleep(50 * time.Millisecond)
	}
	stop()
	panic(failure{errors.New("go-judge did not start")})
}

func post(url, kind string, body []byte, into any) error {
	response, err := http.Post(url, kind, bytes.NewReader(body))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return errors.Join(err, json.Unmarshal(text, into))
}
