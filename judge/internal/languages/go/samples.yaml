build: go build -o program ./*.go
run: ./program
