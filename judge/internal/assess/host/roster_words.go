package host

import (
	"regexp"
	"strings"
	"unicode"
)

// columnKind is what a roster's column holds.
type columnKind int

const (
	otherColumn columnKind = iota
	nameColumn
	personColumn // such as "Student", which may be a name or a number
	firstColumn
	lastColumn
	emailColumn
	loginColumn
	idColumn
)

// headers lists each kind's usual headers, as lettersOf spells them.
var headers = map[columnKind]string{
	nameColumn: "name names fullname displayname studentname studentsname studentfullname candidatename guestname participantname " +
		"pupilname learnername applicantname attendeename employeename nameofstudent yourname sortablename " +
		"namesurname surnamename nameandsurname firstlast lastfirst firstandlastname firstlastname lastfirstname " +
		"firstnamelastname lastnamefirstname surnamefirstname firstnamesurname nom nombre nome naam",
	personColumn: "student students candidate candidates guest guests participant participants pupil pupils learner applicant attendee",
	firstColumn:  "first firstname firstnames fname given givenname givennames forename forenames studentfirstname vorname prénom prenom voornaam",
	lastColumn: "last lastname lname family familyname surname surnames studentlastname studentsurname " +
		"nachname familienname nomdefamille apellido apellidos cognome sobrenome achternaam",
	emailColumn: "email emails emailaddress mail studentemail studentemailaddress emailadresse courriel correo",
	loginColumn: "username login loginid sisloginid netid",
	idColumn:    "id idnumber sid userid sisuserid studentid studentno studentnumber candidateid candidateno candidatenumber rollno rollnumber",
}

var aside = regexp.MustCompile(`\(.*\)`)

// lettersOf drops all but the letters, and any aside in brackets. "Student #" is "studentno".
func lettersOf(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, aside.ReplaceAllString(strings.ReplaceAll(strings.TrimLeft(text, "#"), "#", "no"), ""))
}

func among(words, word string) bool {
	return word != "" && strings.Contains(" "+words+" ", " "+word+" ")
}

func kindOf(header string) columnKind {
	word := lettersOf(header)
	for kind, words := range headers {
		if among(words, word) {
			return kind
		}
	}
	return otherColumn
}

// What a gradebook writes where a name would be. Those of mayBeNames are also people's names.
const (
	summaries = "total totals grandtotal subtotal totalstudents totalcount totalpoints numberofstudents overall overalltotal " +
		"average averages avg classaverage overallaverage groupaverage sectionaverage median stddev standarddeviation " +
		"minimum maximum highest lowest pointspossible possiblepoints maxpoints maximumpoints maxscore outof duedate " +
		"teststudent studenttest endofreport"
	mayBeNames = "sum mean count min max weight"
)

var headCount = regexp.MustCompile(`(?i)^(total\W*)?\d+ (students|guests|candidates|participants|people|rows|records)\b`)

// markup is a comment, a rule, a fence, or a spreadsheet's note of its separator.
var markup = regexp.MustCompile("^(# |```|sep=|[-=_*]{3,}$)")
