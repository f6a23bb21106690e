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
)

// peer times go-judge, if it is on PATH, with the same program, cases and cores.
func peer(b *bench) error {
	if _, err := exec.LookPath("go-judge"); err != nil {
		b.row("go-judge", "skipped: it is not on PATH", "", false)
		return nil
	}
	err := b.stageGame()
	if err != nil {
		return err
	}
	argv, err := b.plainly(subjects()[0])
	if err != nil {
		return err
	}
	ours, err := b.judging("memo.c", game)
	if err != nil {
		return err
	}
	url, stop, err := b.startPeer()
	if err != nil {
		return err
	}
	defer stop()
	// The program is uploaded once, as a real client would cache it.
	program, err := os.ReadFile(b.path("plain"))
	if err != nil {
		return err
	}
	var id string
	var form bytes.Buffer
	writer := multipart.NewWriter(&form)
	file, _ := writer.CreateFormFile("file", "plain") // a buffer takes every write
	_, _ = file.Write(program)
	if err := errors.Join(writer.Close(), post(url+"/file", writer.FormDataContentType(), form.Bytes(), &id)); err != nil {
		return err
	}
	times, err := race(5, ours, b.loop(argv), b.everyCase(func(input string) (string, error) {
		var results []struct{ Files struct{ Stdout string } }
		request := fmt.Appendf(nil, `{"cmd": [{"args": ["plain"], "copyIn": {"plain": {"fileId": %q}},
			"files": [{"content": %q}, {"name": "stdout", "max": 1024}, {"name": "stderr", "max": 1024}],
			"cpuLimit": 2000000000, "memoryLimit": 268435456, "procLimit": 50}]}`, id, input)
		if err := post(url+"/run", "application/json", request, &results); err != nil || len(results) != 1 {
			return "", err
		}
		return results[0].Files.Stdout, nil
	}))
	if err == nil {
		b.row("memo.c, judge", compared(times[:2], "loop"), "", false)
		b.row("memo.c, go-judge", compared([]time.Duration{times[2], times[1]}, "loop"), "", false)
	}
	return err
}

func (b *bench) startPeer() (url string, stop func(), err error) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", nil, err
	}
	address := free.Addr().String()
	free.Close()
	server := b.command("go-judge", "-silent", "-release", "-http-addr", address, "-parallelism", fmt.Sprint(b.cores))
	server.Dir = "/"
	if os.Geteuid() == 0 {
		// As root it would add cgroups to the machine.
		const nobody = 65534
		server.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	if err := server.Start(); err != nil {
		return "", nil, err
	}
	stop = func() { _, _ = server.Process.Signal(os.Interrupt), server.Wait() }
	for range 100 {
		if connection, err := net.Dial("tcp", address); err == nil {
			return "http://" + address, stop, connection.Close()
		}
		time.Sleep(50 * time.Millisecond)
	}
	stop()
	return "", nil, errors.New("go-judge did not start")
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
