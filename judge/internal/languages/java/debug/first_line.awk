# Reads `javap -l`, and prints as CLASS:LINE the first code of $FILE from line $LINE on.
# jdb takes no line without code, and no name of an overloaded method.
/^Compiled from / { own = $0 == "Compiled from \"" ENVIRON["FILE"] "\"" }
/^[a-z].*\{$/ { for (i = NF; i > 0; i--) if ($i == "class" || $i == "interface") class = $(i + 1); sub(/<.*/, "", class) }
own && $1 == "line" && $2 + 0 >= ENVIRON["LINE"] + 0 {
	if (!best || $2 + 0 < line || $2 + 0 == line && length(class) < length(best)) { best = class; line = $2 + 0 }
}
END { print best ":" line }
