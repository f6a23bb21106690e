build: javac -encoding UTF-8 -nowarn ./*.java
run: java -cp . ChalkboardMain
