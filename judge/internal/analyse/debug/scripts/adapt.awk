# Makes the changes in the first file to the second, and moves no line.
#   ^TEXT   a line above the file       +TEXT   starts its first line
#   <N TEXT the Nth line with that text >TEXT   becomes this
#   $TEXT   a line below the file
FILENAME == ARGV[1] {
	kind = substr($0, 1, 1)
	text = substr($0, 2)
	if (kind == "^") print text
	if (kind == "+") lead = text
	if (kind == "<") from = text
	if (kind == ">") to[from] = text
	if (kind == "$") tail = tail text "\n"
	next
}
FNR == 1 { sub(/^\357\273\277/, "") }
{
	key = (++seen[$0]) " " $0
	print lead ((key in to) ? to[key] : $0)
	lead = ""
}
END { printf "%s", tail }
