build: javac -encoding UTF-8 -nowarn ./*.java && kotlinc -nowarn -cp . ./*.kt -d .
run: kotlin -cp . ChalkboardMainKt
