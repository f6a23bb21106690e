mentions: Containers
run: ruby chalkboard_main.rb
