# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "dense-6-1"
    input: {s: "#$!"}
    output: true
  - name: "dense-6-2"
    input: {s: "!+~"}
    output: true
  - name: "dense-6-3"
    input: {s: "$$$$$"}
    output: true
  - name: "dense-6-4"
    input: {s: "QAE="}
    output: false
  - name: "dense-6-5"
    input: {s: "!  !! "}
    output: true
  - name: "dense-6-6"
    input: {s: "5"}
    output: true
  - name: "dense-6-7"
    input: {s: "o/Pj"}
    output: false
  - name: "dense-6-8"
    input: {s: "    "}
    output: true
  - name: "dense-6-9"
    input: {s: "!\""}
    output: true
  - name: "dense-6-10"
    input: {s: "jZ6X"}
    output: false
  - name: "dense-6-11"
    input: {s: "###\"!"}
    output: true
  - name: "dense-6-12"
    input: {s: "+m0+"}
    output: false
  - name: "dense-6-13"
    input: {s: "}F@/,"}
    output: true
  - name: "dense-6-14"
    input: {s: "*b/Y"}
    output: false
  - name: "dense-6-15"
    input: {s: " \"\"\" "}
    output: true
  - name: "dense-6-16"
    input: {s: "CUEl"}
    output: false
  - name: "dense-6-17"
    input: {s: "\"!$! $"}
    output: true
  - name: "dense-6-18"
    input: {s: "tF t"}
    output: true
  - name: "dense-6-19"
    input: {s: "!! !!!"}
    output: true
  - name: "dense-6-20"
    input: {s: "#$%&'("}
    output: true
  - name: "dense-6-21"
    input: {s: "! ! "}
    output: true
  - name: "dense-6-22"
    input: {s: "tsss"}
    output: false
  - name: "dense-6-23"
    input: {s: " !"}
    output: true
  - name: "dense-6-24"
    input: {s: "$HJ3W"}
    output: false
  - name: "dense-6-25"
    input: {s: "!!"}
    output: true
  - name: "dense-6-26"
    input: {s: "r ! q"}
    output: false
  - name: "dense-6-27"
    input: {s: "! #"}
    output: true
  - name: "dense-6-28"
    input: {s: "]]"}
    output: true
  - name: "dense-6-29"
    input: {s: "$!#"}
    output: true
  - name: "dense-6-30"
    input: {s: "@Rdhs"}
    output: false
  - name: "dense-6-31"
    input: {s: "CDEFG"}
    output: false
  - name: "dense-6-32"
    input: {s: "'N3H9"}
    output: false
  - name: "dense-6-33"
    input: {s: "!\" "}
    output: true
  - name: "dense-6-34"
    input: {s: "ZZZ!  "}
    output: true
  - name: "dense-6-35"
    input: {s: "\"&+.gw"}
    output: false
  - name: "dense-6-36"
    input: {s: "VWXYZ"}
    output: false
  - name: "dense-6-37"
    input: {s: "!!!!\"!"}
    output: true
  - name: "dense-6-38"
    input: {s: "e ea a"}
    output: false
  - name: "dense-6-39"
    input: {s: " ! "}
    output: true
  - name: "dense-6-40"
    input: {s: "ix"}
    output: false
  - name: "dense-6-41"
    input: {s: "~J;D"}
    output: false
  - name: "dense-6-42"
    input: {s: " !0 "}
    output: true
  - name: "dense-6-43"
    input: {s: "!  !"}
    output: true
  - name: "dense-6-44"
    input: {s: "!i!!i"}
    output: true
  - name: "dense-6-45"
    input: {s: " !\"#$%"}
    output: true
  - name: "dense-6-46"
    input: {s: "!   "}
    output: true
  - name: "dense-6-47"
    input: {s: "!!!#"}
    output: true
  - name: "dense-6-48"
    input: {s: "l ppp!"}
    output: false
  - name: "dense-6-49"
    input: {s: " !\"#"}
    output: true
  - name: "dense-6-50"
    input: {s: "opqrst"}
    output: false
  - name: "edges-4-1"
    input: {s: "cKTc"}
    output: false
  - name: "edges-4-2"
    input: {s: "^]"}
    output: true
  - name: "edges-4-3"
    input: {s: "ghij"}
    output: false
  - name: "edges-4-4"
    input: {s: " $"}
    output: true
  - name: "edges-4-5"
    input: {s: "!'P"}
    output: true
  - name: "edges-4-6"
    input: {s: "@\"FL"}
    output: false
  - name: "edges-4-7"
    input: {s: "678"}
    output: false
  - name: "edges-4-8"
    input: {s: "<J"}
    output: true
  - name: "edges-4-9"
    input: {s: "Y"}
    output: true
  - name: "edges-4-10"
    input: {s: " ~"}
    output: true
  - name: "edges-4-11"
    input: {s: "ccc"}
    output: true
  - name: "edges-4-12"
    input: {s: "ll"}
    output: true
  - name: "edges-4-13"
    input: {s: "I."}
    output: true
  - name: "edges-4-14"
    input: {s: "! "}
    output: true
  - name: "edges-4-15"
    input: {s: "~B"}
    output: true
  - name: "edges-4-16"
    input: {s: "79:"}
    output: false
  - name: "edges-4-17"
    input: {s: "uC;"}
    output: false
  - name: "edges-4-18"
    input: {s: "xp`<"}
    output: false
  - name: "edges-4-19"
    input: {s: "&&_"}
    output: true
  - name: "edges-4-20"
    input: {s: "X"}
    output: true
  - name: "edges-4-21"
    input: {s: "7{"}
    output: true
  - name: "edges-4-22"
    input: {s: "Ma1<"}
    output: false
  - name: "edges-4-23"
    input: {s: " oq"}
    output: false
  - name: "edges-4-24"
    input: {s: "  ~Q"}
    output: true
  - name: "edges-4-25"
    input: {s: "   "}
    output: true
  - name: "edges-4-26"
    input: {s: "YY"}
    output: true
  - name: "edges-4-27"
    input: {s: "~+) "}
    output: true
  - name: "edges-4-28"
    input: {s: " ~q"}
    output: true
  - name: "edges-4-29"
    input: {s: "  l"}
    output: true
  - name: "edges-4-30"
    input: {s: "&n"}
    output: true
  - name: "generate-4-1"
    input: {s: "_90 99"}
    output: false
  - name: "generate-4-2"
    input: {s: "Aaa"}
    output: true
  - name: "generate-4-3"
    input: {s: "9[/YYp"}
    output: false
  - name: "generate-4-4"
    input: {s: "00"}
    output: true
  - name: "generate-4-5"
    input: {s: "`_DA_A:{5:/"}
    output: false
  - name: "generate-4-6"
    input: {s: "%$evvE"}
    output: true
  - name: "generate-4-7"
    input: {s: "zz"}
    output: true
  - name: "generate-4-8"
    input: {s: "_dD"}
    output: true
  - name: "generate-4-9"
    input: {s: "Dd"}
    output: true
  - name: "generate-4-10"
    input: {s: "\\_a_ A%|A"}
    output: true
  - name: "generate-4-11"
    input: {s: " aZa"}
    output: true
  - name: "generate-4-12"
    input: {s: "azza@`"}
    output: true
  - name: "generate-4-13"
    input: {s: "10_1{{"}
    output: true
  - name: "generate-4-14"
    input: {s: "o/@o"}
    output: true
  - name: "generate-4-15"
    input: {s: "Aa"}
    output: true
  - name: "generate-4-16"
    input: {s: "y[`p"}
    output: false
  - name: "generate-4-17"
    input: {s: ";zZ"}
    output: true
  - name: "generate-4-18"
    input: {s: "@1:/11  "}
    output: true
  - name: "generate-4-19"
    input: {s: "A0'5[0a/&"}
    output: true
  - name: "generate-4-20"
    input: {s: "{aA"}
    output: true
  - name: "generate-4-21"
    input: {s: "SePES"}
    output: true
  - name: "generate-4-22"
    input: {s: "A!AA"}
    output: true
  - name: "generate-4-23"
    input: {s: "p:3"}
    output: false
  - name: "generate-4-24"
    input: {s: "09 _"}
    output: false
  - name: "generate-4-25"
    input: {s: "|'099^*0"}
    output: true
  - name: "generate-4-26"
    input: {s: "0:9_@p`p0"}
    output: false
  - name: "generate-4-27"
    input: {s: "Zz@z"}
    output: true
  - name: "generate-4-28"
    input: {s: "Q2Q"}
    output: true
  - name: "generate-4-29"
    input: {s: "~Y:_y!*"}
    output: true
  - name: "generate-4-30"
    input: {s: "Y)$y"}
    output: true
  - name: "generate-4-31"
    input: {s: "@1`90`_91{"}
    output: true
  - name: "generate-4-32"
    input: {s: "//a[aaza`["}
    output: false
  - name: "generate-4-33"
    input: {s: "\\\\zDG"}
    output: false
  - name: "generate-4-34"
    input: {s: ":00"}
    output: true
  - name: "generate-4-35"
    input: {s: "p9PP(("}
    output: false
  - name: "generate-4-36"
    input: {s: "_`Hx[/h"}
    output: true
  - name: "generate-4-37"
    input: {s: "AAA"}
    output: true
  - name: "generate-4-38"
    input: {s: "{`ZZZZ\\&"}
    output: true
  - name: "generate-4-39"
    input: {s: "/[ZzA /z"}
    output: false
  - name: "generate-4-40"
    input: {s: "^19=}"}
    output: false
  - name: "generate-4-41"
    input: {s: "&f2s2\"f"}
    output: true
  - name: "generate-4-42"
    input: {s: "9`0YY[`9_"}
    output: false
  - name: "generate-4-43"
    input: {s: "pyP"}
    output: true
  - name: "generate-4-44"
    input: {s: "^|1>+1"}
    output: true
  - name: "generate-4-45"
    input: {s: "aA/"}
    output: true
  - name: "generate-4-46"
    input: {s: "//azAA:{"}
    output: false
  - name: "generate-4-47"
    input: {s: "11{10"}
    output: false
  - name: "generate-4-48"
    input: {s: "9[0"}
    output: false
  - name: "generate-4-49"
    input: {s: ":Aaa"}
    output: true
  - name: "generate-4-50"
    input: {s: "0:9.90"}
    output: true
  - name: "generate-4-51"
    input: {s: "Z`zZ"}
    output: true
  - name: "generate-4-52"
    input: {s: "YpP]=y)*"}
    output: true
  - name: "generate-4-53"
    input: {s: " oK_:f_kV"}
    output: false
  - name: "generate-4-54"
    input: {s: "A|'aAa"}
    output: true
  - name: "generate-4-55"
    input: {s: "R\"T+\\b;"}
    output: false
  - name: "generate-4-56"
    input: {s: ")Y9"}
    output: false
  - name: "generate-4-57"
    input: {s: "/ 99999"}
    output: true
  - name: "generate-4-58"
    input: {s: "KB9Bk"}
    output: true
  - name: "generate-4-59"
    input: {s: "[a_zA_{"}
    output: true
  - name: "generate-4-60"
    input: {s: "0{ 00"}
    output: true
  - name: "generate-4-61"
    input: {s: ":9[`0: 0"}
    output: false
  - name: "generate-4-62"
    input: {s: "Y\"P~'"}
    output: false
  - name: "generate-4-63"
    input: {s: "{yp"}
    output: false
  - name: "generate-4-64"
    input: {s: "[(0^$09``0.)"}
    output: false
  - name: "generate-4-65"
    input: {s: "_thT{"}
    output: true
  - name: "generate-4-66"
    input: {s: "0J `"}
    output: false
  - name: "generate-4-67"
    input: {s: "D5/Y5D"}
    output: true
  - name: "generate-4-68"
    input: {s: "z3Z"}
    output: true
  - name: "generate-4-69"
    input: {s: "iUi?_"}
    output: true
  - name: "generate-4-70"
    input: {s: "@a=a$#"}
    output: true
  - name: "generate-4-71"
    input: {s: "#<11~(1&"}
    output: true
  - name: "generate-4-72"
    input: {s: "=Y}PP"}
    output: false
  - name: "generate-4-73"
    input: {s: "pP [Y`@pp"}
    output: true
  - name: "generate-4-74"
    input: {s: "19'91}"}
    output: true
  - name: "generate-4-75"
    input: {s: "yPY"}
    output: true
  - name: "generate-4-76"
    input: {s: "Y/)y"}
    output: true
  - name: "generate-4-77"
    input: {s: " :0`_p0{"}
    output: true
  - name: "generate-4-78"
    input: {s: ":[p:p[/0p"}
    output: false
  - name: "generate-4-79"
    input: {s: "/ ZA{A@@aZ"}
    output: true
  - name: "generate-4-80"
    input: {s: "?%PYyp%^"}
    output: true
  - name: "generate-4-81"
    input: {s: "99"}
    output: true
  - name: "generate-4-82"
    input: {s: "./yp"}
    output: false
  - name: "generate-4-83"
    input: {s: "/Y09)"}
    output: false
  - name: "generate-4-84"
    input: {s: "Y0$0*?0"}
    output: false
  - name: "generate-4-85"
    input: {s: ":`000"}
    output: true
  - name: "generate-4-86"
    input: {s: "00_`"}
    output: true
  - name: "generate-4-87"
    input: {s: "aaAA.;Z"}
    output: false
  - name: "generate-4-88"
    input: {s: "Z` z"}
    output: true
  - name: "generate-4-89"
    input: {s: "!p|'yP,["}
    output: true
  - name: "generate-4-90"
    input: {s: "0_`0_00:"}
    output: true
  - name: "generate-4-91"
    input: {s: "111"}
    output: true
  - name: "generate-4-92"
    input: {s: "$;jj"}
    output: true
  - name: "generate-4-93"
    input: {s: "[y/`y:["}
    output: true
  - name: "generate-4-94"
    input: {s: "ox_O>"}
    output: true
  - name: "generate-4-95"
    input: {s: "K9T%"}
    output: false
  - name: "generate-4-96"
    input: {s: "99{"}
    output: true
  - name: "generate-4-97"
    input: {s: "/y9{"}
    output: false
  - name: "generate-4-98"
    input: {s: "@99@`0`9 "}
    output: false
  - name: "generate-4-99"
    input: {s: ";\\c[}ZOh/?C"}
    output: false
  - name: "generate-4-100"
    input: {s: "^?A;.z Z\"%A"}
    output: true
  - name: "generate-4-101"
    input: {s: "0'(p0"}
    output: true
  - name: "generate-4-102"
    input: {s: ":0990"}
    output: true
  - name: "generate-4-103"
    input: {s: "az"}
    output: false
  - name: "generate-4-104"
    input: {s: "999)*99["}
    output: true
  - name: "generate-4-105"
    input: {s: "]A%aAa-"}
    output: true
  - name: "generate-4-106"
    input: {s: ":/1[{11"}
    output: true
  - name: "generate-4-107"
    input: {s: "9$&119{>"}
    output: true
  - name: "generate-4-108"
    input: {s: "0#y\\+0{,"}
    output: true
  - name: "generate-4-109"
    input: {s: "11\\"}
    output: true
  - name: "generate-4-110"
    input: {s: "111{/0"}
    output: false
  - name: "generate-4-111"
    input: {s: "1%51`"}
    output: true
  - name: "generate-4-112"
    input: {s: "]sss(R"}
    output: false
  - name: "generate-4-113"
    input: {s: "PuI:Xp"}
    output: false
  - name: "generate-4-114"
    input: {s: ":Z@/A{a z`"}
    output: true
  - name: "generate-4-115"
    input: {s: "0`Ppp:"}
    output: false
  - name: "generate-4-116"
    input: {s: "Py[ P"}
    output: true
  - name: "generate-4-117"
    input: {s: "191+"}
    output: true
  - name: "generate-4-118"
    input: {s: "9 9Y$}9"}
    output: false
  - name: "generate-4-119"
    input: {s: "PPP0"}
    output: false
  - name: "generate-4-120"
    input: {s: "Meem_`"}
    output: true
  - name: "generate-12-1"
    input: {s: "{ 11"}
    output: true
  - name: "generate-12-2"
    input: {s: "0/y0{p@_0p0_[y`_0 "}
    output: true
  - name: "generate-12-3"
    input: {s: "/_99/@"}
    output: true
  - name: "generate-12-4"
    input: {s: "_10"}
    output: false
  - name: "generate-12-5"
    input: {s: "?-9y9y00y9}y`&9"}
    output: true
  - name: "generate-12-6"
    input: {s: "{[09`1010:`0"}
    output: false
  - name: "generate-12-7"
    input: {s: "zAAaaZ}"}
    output: true
  - name: "generate-12-8"
    input: {s: "X_4p4x"}
    output: true
  - name: "generate-12-9"
    input: {s: "Q:0@:PGG44gGp@0Q:"}
    output: true
  - name: "generate-12-10"
    input: {s: "0{101[99/0{ 9_910{{10"}
    output: true
  - name: "generate-12-11"
    input: {s: "}}9p*PY~\\yyp=YYY^Pp9"}
    output: true
  - name: "generate-12-12"
    input: {s: "[/A/z/:a /"}
    output: true
  - name: "generate-12-13"
    input: {s: "90'00^"}
    output: false
  - name: "generate-12-14"
    input: {s: "900YY$?pP\"yY00%`9"}
    output: true
  - name: "generate-12-15"
    input: {s: " @o/mbfFB/mo"}
    output: true
  - name: "generate-12-16"
    input: {s: "zZAzzAzz{/"}
    output: true
  - name: "generate-12-17"
    input: {s: "010/190{9 0[91010"}
    output: true
  - name: "generate-12-18"
    input: {s: "0@0y! PPy00"}
    output: true
  - name: "generate-12-19"
    input: {s: "YP)\"P'y"}
    output: true
  - name: "generate-12-20"
    input: {s: "a{zA:A[a_z`_A"}
    output: true
  - name: "generate-12-21"
    input: {s: "ppp"}
    output: true
  - name: "generate-12-22"
    input: {s: "!0/\"0,["}
    output: true
  - name: "generate-12-23"
    input: {s: "9 9``1`0 `0`19`@9@@"}
    output: true
  - name: "generate-12-24"
    input: {s: "\\)0%Z@ eZE"}
    output: false
  - name: "generate-12-25"
    input: {s: "'.o#gG2"}
    output: false
  - name: "generate-12-26"
    input: {s: "9|y0'<y[~p&y0y'9=%"}
    output: true
  - name: "generate-12-27"
    input: {s: "AZaazz<a\"+z)aAza"}
    output: false
  - name: "generate-12-28"
    input: {s: "7;\\SC S7"}
    output: true
  - name: "generate-12-29"
    input: {s: "xo9?\"h3h9oJ#{"}
    output: false
  - name: "generate-12-30"
    input: {s: "4t{q@oaXA`O{{qB4 :"}
    output: false
  - name: "generate-12-31"
    input: {s: "0009`0[0"}
    output: false
  - name: "generate-12-32"
    input: {s: "&90\\0999P 09$;"}
    output: false
  - name: "generate-12-33"
    input: {s: "_T/QVaRf[_W:f@[RAQQt`"}
    output: false
  - name: "generate-12-34"
    input: {s: "0.9_p_90"}
    output: true
  - name: "generate-12-35"
    input: {s: "/7E4E7"}
    output: true
  - name: "generate-12-36"
    input: {s: "aa@/A"}
    output: true
  - name: "generate-12-37"
    input: {s: "33"}
    output: true
  - name: "generate-12-38"
    input: {s: "9P0+!9yY9yy|p!0p9*"}
    output: false
  - name: "generate-12-39"
    input: {s: "@9/`009@"}
    output: true
  - name: "generate-12-40"
    input: {s: "Pp9`0Y99y0++9PP~"}
    output: true
  - name: "generate-12-41"
    input: {s: "AZ]]zA"}
    output: true
  - name: "generate-12-42"
    input: {s: "jt[&WatV<Ta[wTb"}
    output: false
  - name: "generate-12-43"
    input: {s: "/ 1[@9091{"}
    output: true
  - name: "generate-12-44"
    input: {s: "[zAa:A_ a`{aAAA:z@{"}
    output: true
  - name: "generate-12-45"
    input: {s: "_ZaZaa<(AA|ZZ$!z>"}
    output: false
  - name: "generate-12-46"
    input: {s: "?a,zzA"}
    output: true
  - name: "generate-12-47"
    input: {s: "#_5oX!7Xo_/5"}
    output: true
  - name: "generate-12-48"
    input: {s: "zZ  Z{`ZzZzz /z[:ZZZ"}
    output: true
  - name: "generate-12-49"
    input: {s: "gWGIgwg"}
    output: true
  - name: "generate-12-50"
    input: {s: "011000:@0`0111"}
    output: false
  - name: "generate-12-51"
    input: {s: "n{aVsssVA`{n["}
    output: true
  - name: "generate-12-52"
    input: {s: "AQ:/f/RGFqa"}
    output: false
  - name: "generate-12-53"
    input: {s: "@ m:h`/X@RD22D{`rxh:m"}
    output: true
  - name: "generate-12-54"
    input: {s: "a2ME{)a??AE'.M+&O|a"}
    output: false
  - name: "generate-12-55"
    input: {s: ".I-/oYkYoI"}
    output: true
  - name: "generate-12-56"
    input: {s: "99{@9/9"}
    output: true
  - name: "generate-12-57"
    input: {s: "@@09@100_1{11[0019[`0/"}
    output: true
  - name: "generate-12-58"
    input: {s: "=\"zZ`"}
    output: true
  - name: "generate-12-59"
    input: {s: "``S9DQQ:@QqD9s"}
    output: true
  - name: "generate-12-60"
    input: {s: "bi/"}
    output: false
  - name: "generate-12-61"
    input: {s: "AAa_A A`/a@AA"}
    output: true
  - name: "generate-12-62"
    input: {s: "aZ"}
    output: false
  - name: "generate-12-63"
    input: {s: "1U`x1"}
    output: false
  - name: "generate-12-64"
    input: {s: "&*90\"|9}#"}
    output: true
  - name: "generate-12-65"
    input: {s: "M_{Kv{[6[SY_`s6 /v:Ks[{"}
    output: false
  - name: "generate-12-66"
    input: {s: "09?0"}
    output: true
  - name: "generate-12-67"
    input: {s: ":Jj_:iJj:_"}
    output: true
  - name: "generate-12-68"
    input: {s: "oS@_h@x/VBGB/V@X_hSo_ "}
    output: true
  - name: "generate-12-69"
    input: {s: "pYp0` PP9PP0p{_Yp`"}
    output: true
  - name: "generate-12-70"
    input: {s: "Z  A/:"}
    output: false
  - name: "generate-12-71"
    input: {s: "/YPPY"}
    output: true
  - name: "generate-12-72"
    input: {s: "|)10~,1(\\99909+99$%1={01"}
    output: true
  - name: "generate-12-73"
    input: {s: "@:011111_[9"}
    output: false
  - name: "generate-12-74"
    input: {s: "00\\0.0"}
    output: true
  - name: "generate-12-75"
    input: {s: "MVFV{M"}
    output: true
  - name: "generate-12-76"
    input: {s: "@P!9%#y+y9#@p"}
    output: true
  - name: "generate-12-77"
    input: {s: "AaZZAaA]]z%,zA\\|A"}
    output: true
  - name: "generate-12-78"
    input: {s: "O{_g{ Q4:4aGo:/"}
    output: false
  - name: "generate-12-79"
    input: {s: "9/ y  "}
    output: false
  - name: "generate-12-80"
    input: {s: "990@@9009099"}
    output: true
  - name: "generate-12-81"
    input: {s: "aZAA[`AZA"}
    output: true
  - name: "generate-12-82"
    input: {s: "``YyY/YyY:[y"}
    output: true
  - name: "generate-12-83"
    input: {s: "0YYyy`@PP`:yYYy0"}
    output: true
  - name: "generate-12-84"
    input: {s: "'UPEA1R0AEP]>U;{"}
    output: false
  - name: "generate-12-85"
    input: {s: "9=9y0Y00y0YY9"}
    output: false
  - name: "generate-12-86"
    input: {s: "19999*99\",1&]"}
    output: true
  - name: "generate-12-87"
    input: {s: "_ L/2_C2W"}
    output: false
  - name: "generate-12-88"
    input: {s: "0`)YY:`Y~"}
    output: false
  - name: "generate-12-89"
    input: {s: "9\\\"p9p9P9?"}
    output: true
  - name: "generate-12-90"
    input: {s: "9:99@9{11`9909"}
    output: false
  - name: "generate-12-91"
    input: {s: "1`/9[0090@"}
    output: false
  - name: "generate-12-92"
    input: {s: "Ef:1qwMQ1@/fe"}
    output: false
  - name: "generate-12-93"
    input: {s: "-Z/Aa$az"}
    output: true
  - name: "generate-12-94"
    input: {s: "{<0)1=1\\9]90~{9&9110"}
    output: true
  - name: "generate-12-95"
    input: {s: "901_9909910:9"}
    output: true
  - name: "generate-12-96"
    input: {s: "yp0y@/90 p09y[@0py:{"}
    output: true
  - name: "generate-12-97"
    input: {s: "/?oF]\\o"}
    output: true
  - name: "generate-12-98"
    input: {s: "{3 6/`yNnY63"}
    output: true
  - name: "generate-12-99"
    input: {s: "4//l{u{KeeIUl4//"}
    output: false
  - name: "generate-12-100"
    input: {s: "@za[@aa"}
    output: false
  - name: "generate-12-101"
    input: {s: "\\E@.0=,0E"}
    output: true
  - name: "generate-12-102"
    input: {s: "Y9P99 p?}9=<0!"}
    output: false
  - name: "generate-12-103"
    input: {s: " 000`"}
    output: true
  - name: "generate-12-104"
    input: {s: "a.;A"}
    output: true
  - name: "generate-12-105"
    input: {s: "AzA=|a-A~-aZ+ a="}
    output: true
  - name: "generate-12-106"
    input: {s: "}Az<aa.`A\"aaaZA"}
    output: true
  - name: "generate-12-107"
    input: {s: "+ZaAaa/AA <Z"}
    output: true
  - name: "generate-12-108"
    input: {s: "A?#A#]aZZA)A,"}
    output: false
  - name: "generate-12-109"
    input: {s: "py9$;P)P999,p&p9yP"}
    output: true
  - name: "generate-12-110"
    input: {s: "11@"}
    output: true
  - name: "generate-12-111"
    input: {s: "{99100&0}(9&`9"}
    output: false
  - name: "generate-12-112"
    input: {s: "A(a+\""}
    output: true
  - name: "generate-12-113"
    input: {s: "11+1\\11^1191111#"}
    output: false
  - name: "generate-12-114"
    input: {s: ":`AZAZ;]Z_[zA%+AA#;"}
    output: false
  - name: "generate-12-115"
    input: {s: "A\"'z_.za"}
    output: true
  - name: "generate-12-116"
    input: {s: "1|9'%0/1"}
    output: false
  - name: "generate-12-117"
    input: {s: "900_\\9"}
    output: true
  - name: "generate-12-118"
    input: {s: "(;yy90p9p:;09yY{"}
    output: true
  - name: "generate-12-119"
    input: {s: "<aZ"}
    output: false
  - name: "generate-12-120"
    input: {s: ";_0-$0 0_["}
    output: true
  - name: "worst-200000-1"
    generate: {with: worst, size: 200000, seed: 200000001, digest: de032d78bcfa916400e42c624936ec26}
    output: true
  - name: "wrong_middle-200000-1"
    generate: {with: wrong_middle, size: 200000, seed: 200000001, digest: 5f48187ab0374f9956c08f47026d9214}
    output: false
  - name: "only_marks-200000-1"
    generate: {with: only_marks, size: 200000, seed: 200000001, digest: 0f08ddbf8bb340bea726556a264fadd1}
    output: true
