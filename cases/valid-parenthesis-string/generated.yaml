# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-5-1"
    input: {s: "(("}
    output: false
  - name: "every-5-2"
    input: {s: "()"}
    output: true
  - name: "every-5-3"
    input: {s: ")("}
    output: false
  - name: "every-5-4"
    input: {s: "))"}
    output: false
  - name: "every-5-5"
    input: {s: "**"}
    output: true
  - name: "every-5-6"
    input: {s: "((("}
    output: false
  - name: "every-5-7"
    input: {s: "(()"}
    output: false
  - name: "every-5-8"
    input: {s: "((*"}
    output: false
  - name: "every-5-9"
    input: {s: "()("}
    output: false
  - name: "every-5-10"
    input: {s: "())"}
    output: false
  - name: "every-5-11"
    input: {s: "()*"}
    output: true
  - name: "every-5-12"
    input: {s: "(*("}
    output: false
  - name: "every-5-13"
    input: {s: "(*)"}
    output: true
  - name: "every-5-14"
    input: {s: "(**"}
    output: true
  - name: "every-5-15"
    input: {s: ")(("}
    output: false
  - name: "every-5-16"
    input: {s: ")()"}
    output: false
  - name: "every-5-17"
    input: {s: ")(*"}
    output: false
  - name: "every-5-18"
    input: {s: "))("}
    output: false
  - name: "every-5-19"
    input: {s: ")))"}
    output: false
  - name: "every-5-20"
    input: {s: "))*"}
    output: false
  - name: "every-5-21"
    input: {s: ")*("}
    output: false
  - name: "every-5-22"
    input: {s: ")*)"}
    output: false
  - name: "every-5-23"
    input: {s: ")**"}
    output: false
  - name: "every-5-24"
    input: {s: "*(("}
    output: false
  - name: "every-5-25"
    input: {s: "*()"}
    output: true
  - name: "every-5-26"
    input: {s: "*(*"}
    output: true
  - name: "every-5-27"
    input: {s: "*))"}
    output: false
  - name: "every-5-28"
    input: {s: "*)*"}
    output: true
  - name: "every-5-29"
    input: {s: "**("}
    output: false
  - name: "every-5-30"
    input: {s: "**)"}
    output: true
  - name: "every-5-31"
    input: {s: "***"}
    output: true
  - name: "every-5-32"
    input: {s: "(((("}
    output: false
  - name: "every-5-33"
    input: {s: "((()"}
    output: false
  - name: "every-5-34"
    input: {s: "(((*"}
    output: false
  - name: "every-5-35"
    input: {s: "(()("}
    output: false
  - name: "every-5-36"
    input: {s: "(())"}
    output: true
  - name: "every-5-37"
    input: {s: "(()*"}
    output: true
  - name: "every-5-38"
    input: {s: "((*("}
    output: false
  - name: "every-5-39"
    input: {s: "((*)"}
    output: true
  - name: "every-5-40"
    input: {s: "((**"}
    output: true
  - name: "every-5-41"
    input: {s: "()(("}
    output: false
  - name: "every-5-42"
    input: {s: "()()"}
    output: true
  - name: "every-5-43"
    input: {s: "()(*"}
    output: true
  - name: "every-5-44"
    input: {s: "())("}
    output: false
  - name: "every-5-45"
    input: {s: "()))"}
    output: false
  - name: "every-5-46"
    input: {s: "())*"}
    output: false
  - name: "every-5-47"
    input: {s: "()*("}
    output: false
  - name: "every-5-48"
    input: {s: "()*)"}
    output: true
  - name: "every-5-49"
    input: {s: "()**"}
    output: true
  - name: "every-5-50"
    input: {s: "(*(("}
    output: false
  - name: "every-5-51"
    input: {s: "(*()"}
    output: true
  - name: "every-5-52"
    input: {s: "(*(*"}
    output: true
  - name: "every-5-53"
    input: {s: "(*)("}
    output: false
  - name: "every-5-54"
    input: {s: "(*))"}
    output: true
  - name: "every-5-55"
    input: {s: "(*)*"}
    output: true
  - name: "every-5-56"
    input: {s: "(**("}
    output: false
  - name: "every-5-57"
    input: {s: "(**)"}
    output: true
  - name: "every-5-58"
    input: {s: "(***"}
    output: true
  - name: "every-5-59"
    input: {s: ")((("}
    output: false
  - name: "every-5-60"
    input: {s: ")(()"}
    output: false
  - name: "every-5-61"
    input: {s: ")((*"}
    output: false
  - name: "every-5-62"
    input: {s: ")()("}
    output: false
  - name: "every-5-63"
    input: {s: ")())"}
    output: false
  - name: "every-5-64"
    input: {s: ")()*"}
    output: false
  - name: "every-5-65"
    input: {s: ")(*("}
    output: false
  - name: "every-5-66"
    input: {s: ")(*)"}
    output: false
  - name: "every-5-67"
    input: {s: ")(**"}
    output: false
  - name: "every-5-68"
    input: {s: "))(("}
    output: false
  - name: "every-5-69"
    input: {s: "))()"}
    output: false
  - name: "every-5-70"
    input: {s: "))(*"}
    output: false
  - name: "every-5-71"
    input: {s: ")))("}
    output: false
  - name: "every-5-72"
    input: {s: "))))"}
    output: false
  - name: "every-5-73"
    input: {s: ")))*"}
    output: false
  - name: "every-5-74"
    input: {s: "))*("}
    output: false
  - name: "every-5-75"
    input: {s: "))*)"}
    output: false
  - name: "every-5-76"
    input: {s: "))**"}
    output: false
  - name: "every-5-77"
    input: {s: ")*(("}
    output: false
  - name: "every-5-78"
    input: {s: ")*()"}
    output: false
  - name: "every-5-79"
    input: {s: ")*(*"}
    output: false
  - name: "every-5-80"
    input: {s: ")*)("}
    output: false
  - name: "every-5-81"
    input: {s: ")*))"}
    output: false
  - name: "every-5-82"
    input: {s: ")*)*"}
    output: false
  - name: "every-5-83"
    input: {s: ")**("}
    output: false
  - name: "every-5-84"
    input: {s: ")**)"}
    output: false
  - name: "every-5-85"
    input: {s: ")***"}
    output: false
  - name: "every-5-86"
    input: {s: "*((("}
    output: false
  - name: "every-5-87"
    input: {s: "*(()"}
    output: false
  - name: "every-5-88"
    input: {s: "*((*"}
    output: false
  - name: "every-5-89"
    input: {s: "*()("}
    output: false
  - name: "every-5-90"
    input: {s: "*())"}
    output: true
  - name: "every-5-91"
    input: {s: "*()*"}
    output: true
  - name: "every-5-92"
    input: {s: "*(*("}
    output: false
  - name: "every-5-93"
    input: {s: "*(*)"}
    output: true
  - name: "every-5-94"
    input: {s: "*(**"}
    output: true
  - name: "every-5-95"
    input: {s: "*)(("}
    output: false
  - name: "every-5-96"
    input: {s: "*)()"}
    output: true
  - name: "every-5-97"
    input: {s: "*)(*"}
    output: true
  - name: "every-5-98"
    input: {s: "*))("}
    output: false
  - name: "every-5-99"
    input: {s: "*)))"}
    output: false
  - name: "every-5-100"
    input: {s: "*))*"}
    output: false
  - name: "every-5-101"
    input: {s: "*)*("}
    output: false
  - name: "every-5-102"
    input: {s: "*)*)"}
    output: true
  - name: "every-5-103"
    input: {s: "*)**"}
    output: true
  - name: "every-5-104"
    input: {s: "**(("}
    output: false
  - name: "every-5-105"
    input: {s: "**()"}
    output: true
  - name: "every-5-106"
    input: {s: "**(*"}
    output: true
  - name: "every-5-107"
    input: {s: "**)("}
    output: false
  - name: "every-5-108"
    input: {s: "**))"}
    output: true
  - name: "every-5-109"
    input: {s: "**)*"}
    output: true
  - name: "every-5-110"
    input: {s: "***("}
    output: false
  - name: "every-5-111"
    input: {s: "***)"}
    output: true
  - name: "every-5-112"
    input: {s: "****"}
    output: true
  - name: "every-5-113"
    input: {s: "((((("}
    output: false
  - name: "every-5-114"
    input: {s: "(((()"}
    output: false
  - name: "every-5-115"
    input: {s: "((((*"}
    output: false
  - name: "every-5-116"
    input: {s: "((()("}
    output: false
  - name: "every-5-117"
    input: {s: "((())"}
    output: false
  - name: "every-5-118"
    input: {s: "((()*"}
    output: false
  - name: "every-5-119"
    input: {s: "(((*("}
    output: false
  - name: "every-5-120"
    input: {s: "(((*)"}
    output: false
  - name: "dense-9-1"
    input: {s: "))******"}
    output: false
  - name: "dense-9-2"
    input: {s: ")*(****"}
    output: false
  - name: "dense-9-3"
    input: {s: "(())))***"}
    output: false
  - name: "dense-9-4"
    input: {s: "***)))"}
    output: true
  - name: "dense-9-5"
    input: {s: ")))))))))"}
    output: false
  - name: "dense-9-6"
    input: {s: "))()))()"}
    output: false
  - name: "dense-9-7"
    input: {s: ")*)*)*)*)"}
    output: false
  - name: "dense-9-8"
    input: {s: ")))))))("}
    output: false
  - name: "dense-9-9"
    input: {s: "*)((("}
    output: false
  - name: "dense-9-10"
    input: {s: "((((((*"}
    output: false
  - name: "dense-9-11"
    input: {s: "))))))))*"}
    output: false
  - name: "dense-9-12"
    input: {s: "*)(()*"}
    output: true
  - name: "dense-9-13"
    input: {s: "**)****"}
    output: true
  - name: "dense-9-14"
    input: {s: "****((("}
    output: false
  - name: "dense-9-15"
    input: {s: ")*))*))*("}
    output: false
  - name: "dense-9-16"
    input: {s: "**)(()*))"}
    output: true
  - name: "dense-9-17"
    input: {s: ")))))"}
    output: false
  - name: "dense-9-18"
    input: {s: "()())((()"}
    output: false
  - name: "dense-9-19"
    input: {s: "((((((((("}
    output: false
  - name: "dense-9-20"
    input: {s: "(*******"}
    output: true
  - name: "dense-9-21"
    input: {s: "**)((**(*"}
    output: true
  - name: "dense-9-22"
    input: {s: "*)((*)"}
    output: true
  - name: "dense-9-23"
    input: {s: ")(()())"}
    output: false
  - name: "dense-9-24"
    input: {s: "()*((("}
    output: false
  - name: "dense-9-25"
    input: {s: "*(()*)*("}
    output: false
  - name: "dense-9-26"
    input: {s: "(())))**"}
    output: false
  - name: "dense-9-27"
    input: {s: "(()*)(("}
    output: false
  - name: "dense-9-28"
    input: {s: "**)))(((("}
    output: false
  - name: "dense-9-29"
    input: {s: "((((((("}
    output: false
  - name: "dense-9-30"
    input: {s: ")()(())("}
    output: false
  - name: "dense-9-31"
    input: {s: "(()))))*"}
    output: false
  - name: "dense-9-32"
    input: {s: "))))("}
    output: false
  - name: "dense-9-33"
    input: {s: "()*******"}
    output: true
  - name: "dense-9-34"
    input: {s: "(**)("}
    output: false
  - name: "dense-9-35"
    input: {s: "(()(**"}
    output: true
  - name: "dense-9-36"
    input: {s: "()***"}
    output: true
  - name: "dense-9-37"
    input: {s: "())()"}
    output: false
  - name: "dense-9-38"
    input: {s: "******)("}
    output: false
  - name: "dense-9-39"
    input: {s: "********"}
    output: true
  - name: "dense-9-40"
    input: {s: "**))))("}
    output: false
  - name: "dense-9-41"
    input: {s: ")**)*)("}
    output: false
  - name: "dense-9-42"
    input: {s: "*(*)*))))"}
    output: false
  - name: "dense-9-43"
    input: {s: "*)**("}
    output: false
  - name: "dense-9-44"
    input: {s: ")(*))*"}
    output: false
  - name: "dense-9-45"
    input: {s: "*((()"}
    output: false
  - name: "dense-9-46"
    input: {s: "*((**(*"}
    output: true
  - name: "dense-9-47"
    input: {s: "(((****("}
    output: false
  - name: "dense-9-48"
    input: {s: "()*)())*("}
    output: false
  - name: "dense-9-49"
    input: {s: "(((((((("}
    output: false
  - name: "dense-9-50"
    input: {s: "((((***"}
    output: false
  - name: "dense-9-51"
    input: {s: "**)******"}
    output: true
  - name: "dense-9-52"
    input: {s: ")(()())(("}
    output: false
  - name: "dense-9-53"
    input: {s: "()(**)*(*"}
    output: true
  - name: "dense-9-54"
    input: {s: ")))()))))"}
    output: false
  - name: "dense-9-55"
    input: {s: "))*)*"}
    output: false
  - name: "dense-9-56"
    input: {s: "**((()"}
    output: false
  - name: "dense-9-57"
    input: {s: "))))))("}
    output: false
  - name: "dense-9-58"
    input: {s: "()*))"}
    output: false
  - name: "dense-9-59"
    input: {s: "(()))****"}
    output: false
  - name: "dense-9-60"
    input: {s: "((*))(**"}
    output: true
  - name: "generate-12-1"
    input: {s: ")))((*))"}
    output: false
  - name: "generate-12-2"
    input: {s: "((())())"}
    output: true
  - name: "generate-12-3"
    input: {s: "*()())"}
    output: true
  - name: "generate-12-4"
    input: {s: "())*))(*"}
    output: false
  - name: "generate-12-5"
    input: {s: "((**)(()()()"}
    output: false
  - name: "generate-12-6"
    input: {s: "(*)((())*)*)"}
    output: true
  - name: "generate-12-7"
    input: {s: "*()(()*)()"}
    output: true
  - name: "generate-12-8"
    input: {s: "((**))*)()"}
    output: true
  - name: "generate-12-9"
    input: {s: "*)(())()(())"}
    output: true
  - name: "generate-12-10"
    input: {s: "(())()*)"}
    output: true
  - name: "generate-12-11"
    input: {s: "(*((*)"}
    output: true
  - name: "generate-12-12"
    input: {s: "()()(("}
    output: false
  - name: "generate-12-13"
    input: {s: "(())()"}
    output: true
  - name: "generate-12-14"
    input: {s: "()((()()"}
    output: false
  - name: "generate-12-15"
    input: {s: "()()((*)(("}
    output: false
  - name: "generate-12-16"
    input: {s: "()(()*)(*)"}
    output: true
  - name: "generate-12-17"
    input: {s: "(*()**))(())"}
    output: true
  - name: "generate-12-18"
    input: {s: "(()((("}
    output: false
  - name: "generate-12-19"
    input: {s: "()(())((()"}
    output: false
  - name: "generate-12-20"
    input: {s: "(())**()()()"}
    output: true
  - name: "generate-12-21"
    input: {s: "()*(*)))()*)"}
    output: true
  - name: "generate-12-22"
    input: {s: "()(*()()"}
    output: true
  - name: "generate-12-23"
    input: {s: "((((()*)))"}
    output: true
  - name: "generate-12-24"
    input: {s: ")))())"}
    output: false
  - name: "generate-12-25"
    input: {s: "(((()()())))"}
    output: true
  - name: "generate-12-26"
    input: {s: "(())*()*()()"}
    output: true
  - name: "generate-12-27"
    input: {s: "((()))(*()"}
    output: true
  - name: "generate-12-28"
    input: {s: "((()))"}
    output: true
  - name: "generate-12-29"
    input: {s: "*)(())"}
    output: true
  - name: "generate-12-30"
    input: {s: "())(()"}
    output: false
  - name: "generate-12-31"
    input: {s: "(*()*()())"}
    output: true
  - name: "generate-12-32"
    input: {s: "(((*)())))"}
    output: true
  - name: "generate-12-33"
    input: {s: "()(*(())**"}
    output: true
  - name: "generate-12-34"
    input: {s: "(()*(*)()())"}
    output: true
  - name: "generate-12-35"
    input: {s: "()((()()))"}
    output: true
  - name: "generate-12-36"
    input: {s: "()))((()()"}
    output: false
  - name: "generate-12-37"
    input: {s: "))()))()))"}
    output: false
  - name: "generate-12-38"
    input: {s: "()(()))()("}
    output: false
  - name: "generate-12-39"
    input: {s: "(((*()()()()"}
    output: false
  - name: "generate-12-40"
    input: {s: "(()()(())())"}
    output: true
  - name: "generate-12-41"
    input: {s: "()()(((("}
    output: false
  - name: "generate-12-42"
    input: {s: "()(())()"}
    output: true
  - name: "generate-12-43"
    input: {s: "()()()(())()"}
    output: true
  - name: "generate-12-44"
    input: {s: "()(()*))()))"}
    output: false
  - name: "generate-12-45"
    input: {s: "(*()()((()))"}
    output: true
  - name: "generate-12-46"
    input: {s: "()()(((())(*"}
    output: false
  - name: "generate-12-47"
    input: {s: "()()((*)"}
    output: true
  - name: "generate-12-48"
    input: {s: "(*))((())(()"}
    output: false
  - name: "generate-12-49"
    input: {s: "((*())((()))"}
    output: true
  - name: "generate-12-50"
    input: {s: "()()()"}
    output: true
  - name: "generate-12-51"
    input: {s: "()*()))((*"}
    output: false
  - name: "generate-12-52"
    input: {s: "*)(((*))"}
    output: true
  - name: "generate-12-53"
    input: {s: "()()))))()"}
    output: false
  - name: "generate-12-54"
    input: {s: "()()(()***()"}
    output: true
  - name: "generate-12-55"
    input: {s: "()()*)"}
    output: true
  - name: "generate-12-56"
    input: {s: "()((())*)*()"}
    output: true
  - name: "generate-12-57"
    input: {s: "(())))()"}
    output: false
  - name: "generate-12-58"
    input: {s: "((*()*)(((*)"}
    output: false
  - name: "generate-12-59"
    input: {s: "((*)*)"}
    output: true
  - name: "generate-12-60"
    input: {s: "*()())()"}
    output: true
  - name: "generate-12-61"
    input: {s: "(**)()()()))"}
    output: true
  - name: "generate-12-62"
    input: {s: "((*)))"}
    output: true
  - name: "generate-12-63"
    input: {s: "()()(*()*)"}
    output: true
  - name: "generate-12-64"
    input: {s: "()(*))(("}
    output: false
  - name: "generate-12-65"
    input: {s: "()((()()()(*"}
    output: false
  - name: "generate-12-66"
    input: {s: "(((*))()"}
    output: true
  - name: "generate-12-67"
    input: {s: "()))(*((()"}
    output: false
  - name: "generate-12-68"
    input: {s: ")())()"}
    output: false
  - name: "generate-12-69"
    input: {s: "()(()()()**)"}
    output: true
  - name: "generate-12-70"
    input: {s: "()*)(())()"}
    output: true
  - name: "generate-12-71"
    input: {s: "()()()(()())"}
    output: true
  - name: "generate-12-72"
    input: {s: "((()*()*()()"}
    output: true
  - name: "generate-12-73"
    input: {s: "*)()()"}
    output: true
  - name: "generate-12-74"
    input: {s: "*)*)((*())"}
    output: true
  - name: "generate-12-75"
    input: {s: "(*)*()()))"}
    output: true
  - name: "generate-12-76"
    input: {s: "())(()))"}
    output: false
  - name: "generate-12-77"
    input: {s: "(**)(()(*)"}
    output: true
  - name: "generate-12-78"
    input: {s: "(()*()()(("}
    output: false
  - name: "generate-12-79"
    input: {s: "())*()"}
    output: false
  - name: "generate-12-80"
    input: {s: "))(*()()"}
    output: false
  - name: "generate-12-81"
    input: {s: ")*()))"}
    output: false
  - name: "generate-12-82"
    input: {s: "())((((()("}
    output: false
  - name: "generate-12-83"
    input: {s: "()()()*("}
    output: false
  - name: "generate-12-84"
    input: {s: "((()(())"}
    output: false
  - name: "generate-12-85"
    input: {s: "(*()((*)"}
    output: true
  - name: "generate-12-86"
    input: {s: "()(()())(*()"}
    output: true
  - name: "generate-12-87"
    input: {s: "(()))("}
    output: false
  - name: "generate-12-88"
    input: {s: "()(()()()()*"}
    output: true
  - name: "generate-12-89"
    input: {s: "**)*)())()()"}
    output: true
  - name: "generate-12-90"
    input: {s: "(()()())"}
    output: true
  - name: "generate-12-91"
    input: {s: "()(**))))*"}
    output: false
  - name: "generate-12-92"
    input: {s: "()()))"}
    output: false
  - name: "generate-12-93"
    input: {s: "()(*()"}
    output: true
  - name: "generate-12-94"
    input: {s: "()((*()()*"}
    output: true
  - name: "generate-12-95"
    input: {s: "()*)()"}
    output: true
  - name: "generate-12-96"
    input: {s: "(*(()()*(*()"}
    output: true
  - name: "generate-12-97"
    input: {s: "*())()()"}
    output: true
  - name: "generate-12-98"
    input: {s: "()(())(("}
    output: false
  - name: "generate-12-99"
    input: {s: "(())()()"}
    output: true
  - name: "generate-12-100"
    input: {s: "(()*()()(()*"}
    output: true
  - name: "generate-12-101"
    input: {s: "(*)())"}
    output: true
  - name: "generate-12-102"
    input: {s: "((()(()("}
    output: false
  - name: "generate-12-103"
    input: {s: "()(*)*))"}
    output: true
  - name: "generate-12-104"
    input: {s: "(*))((()))"}
    output: true
  - name: "generate-12-105"
    input: {s: "(*(()(*())))"}
    output: true
  - name: "generate-12-106"
    input: {s: "(())()()()"}
    output: true
  - name: "generate-12-107"
    input: {s: "(()()())()(("}
    output: false
  - name: "generate-12-108"
    input: {s: "((*)*()())"}
    output: true
  - name: "generate-12-109"
    input: {s: "((()()"}
    output: false
  - name: "generate-12-110"
    input: {s: "((*)()()()()"}
    output: true
  - name: "generate-40-1"
    input: {s: "(()(()()()))"}
    output: true
  - name: "generate-40-2"
    input: {s: "(*))(((*)(()()(()(*())(()*)(**()"}
    output: true
  - name: "generate-40-3"
    input: {s: "(*()))(*()()(()())(()(()(*)))*))"}
    output: true
  - name: "generate-40-4"
    input: {s: "()()(()(*())))**)(())*"}
    output: true
  - name: "generate-40-5"
    input: {s: "()(()*(*))()"}
    output: true
  - name: "generate-40-6"
    input: {s: ")(*())"}
    output: false
  - name: "generate-40-7"
    input: {s: "(()())()*)((*))*()(*)*(()()*((*)()()"}
    output: true
  - name: "generate-40-8"
    input: {s: "(((())()()(()("}
    output: false
  - name: "generate-40-9"
    input: {s: "()(())()()(((())()(())((*)((*()((**())()"}
    output: false
  - name: "generate-40-10"
    input: {s: "()(((*(((*))()"}
    output: false
  - name: "generate-40-11"
    input: {s: "*()()()()()))(())*))(()((*))()()(*"}
    output: false
  - name: "generate-40-12"
    input: {s: "(()())(((**)(()()((()))())()"}
    output: true
  - name: "generate-40-13"
    input: {s: "(()())()((())(())())()(((()))("}
    output: false
  - name: "generate-40-14"
    input: {s: "()*)((*)"}
    output: true
  - name: "generate-40-15"
    input: {s: "*()*())(()"}
    output: false
  - name: "generate-40-16"
    input: {s: "(*))()*)((()()))(())((()*()()(()))((()))"}
    output: true
  - name: "generate-40-17"
    input: {s: "()()()(((*(*)(*)"}
    output: true
  - name: "generate-40-18"
    input: {s: "(())()()(())(*()()()))"}
    output: true
  - name: "generate-40-19"
    input: {s: "()(*(*))()(())()"}
    output: true
  - name: "generate-40-20"
    input: {s: "()()(()(*()*)()()((*)))()(()(*))"}
    output: true
  - name: "generate-40-21"
    input: {s: "()(()())(())*)(*((()()))((()())()())"}
    output: true
  - name: "generate-40-22"
    input: {s: "*((((())())(()())(((()())())()(())"}
    output: false
  - name: "generate-40-23"
    input: {s: "(*)((()*)(*())"}
    output: true
  - name: "generate-40-24"
    input: {s: "()()*()())()()((*)((()*)(()*()*)"}
    output: true
  - name: "generate-40-25"
    input: {s: "(*)(()())())*)*)(())()(())()()()(()*"}
    output: true
  - name: "generate-40-26"
    input: {s: "(())()*)()()(())(*((*)()()()()"}
    output: true
  - name: "generate-40-27"
    input: {s: "()()(()))*))()()())())(())"}
    output: false
  - name: "generate-40-28"
    input: {s: "()(())(())(())()((()((()))))()(()(()))()"}
    output: true
  - name: "generate-40-29"
    input: {s: "((*()*(())()()*())((*)(((*"}
    output: false
  - name: "generate-40-30"
    input: {s: "(((()())())((()())))"}
    output: true
  - name: "generate-40-31"
    input: {s: "()()((()))()()"}
    output: true
  - name: "generate-40-32"
    input: {s: "(())((*)((())(*)(()())"}
    output: true
  - name: "generate-40-33"
    input: {s: "(()(*)))"}
    output: true
  - name: "generate-40-34"
    input: {s: "((*)))()()())*"}
    output: false
  - name: "generate-40-35"
    input: {s: "((*()())(*)*)()()(()"}
    output: false
  - name: "generate-40-36"
    input: {s: "(*()*)*)()(())(**())()(())()(((*()()))"}
    output: true
  - name: "generate-40-37"
    input: {s: "*())()((*())((()())())(*()((()))"}
    output: true
  - name: "generate-40-38"
    input: {s: "(*()()(()*(*()(()()*(*"}
    output: true
  - name: "generate-40-39"
    input: {s: "*)(()*)*)()(()))()()()))"}
    output: false
  - name: "generate-40-40"
    input: {s: "()())*"}
    output: false
  - name: "generate-40-41"
    input: {s: "(()(()()()(()))()(*)()"}
    output: true
  - name: "generate-40-42"
    input: {s: "(()()(()()()()*)()))()()"}
    output: true
  - name: "generate-40-43"
    input: {s: "()(((**()(*)))()()"}
    output: true
  - name: "generate-40-44"
    input: {s: "()()*)()()()(()((()())()()"}
    output: false
  - name: "generate-40-45"
    input: {s: "(())()()*)*)"}
    output: true
  - name: "generate-40-46"
    input: {s: "(()())()()()()(()())"}
    output: true
  - name: "generate-40-47"
    input: {s: "(()))(()()))(())()"}
    output: false
  - name: "generate-40-48"
    input: {s: "()()((()()()))"}
    output: true
  - name: "generate-40-49"
    input: {s: "(())(())))(())(*()"}
    output: false
  - name: "generate-40-50"
    input: {s: "()()(()()*)()())()()((*()())(())()(*"}
    output: true
  - name: "generate-40-51"
    input: {s: "(((*))*)()()()()"}
    output: true
  - name: "generate-40-52"
    input: {s: "(())()((())(())())"}
    output: true
  - name: "generate-40-53"
    input: {s: "))))((()))()()"}
    output: false
  - name: "generate-40-54"
    input: {s: "*)((((()()))((()(*)()())()"}
    output: false
  - name: "generate-40-55"
    input: {s: "()()()(*)(()(()))())*(*(())())()"}
    output: true
  - name: "generate-40-56"
    input: {s: "(((()))()()()()))((())()()())())((()))()"}
    output: false
  - name: "generate-40-57"
    input: {s: "(()**(*()(()))"}
    output: true
  - name: "generate-40-58"
    input: {s: "()))()"}
    output: false
  - name: "generate-40-59"
    input: {s: "(())()(()()))())()(())()"}
    output: false
  - name: "generate-40-60"
    input: {s: ")(()(()*()()))"}
    output: false
  - name: "largest-100-1"
    input: {s: "(*()*)))*))()(())(())()())()*))*(((()**)()(()()**((*()*((*())()*(*(*()(***(((*)((()***)(((*)**((()()"}
    output: false
  - name: "largest-100-2"
    input: {s: "****************************************************************************************************"}
    output: true
  - name: "generate-100-1"
    input: {s: "(*))((*)((*()()*()((*))()(*(()(()()()))*()(*))()()()()()"}
    output: true
  - name: "generate-100-2"
    input: {s: ")())(((((())*(*)((()*)()))(()()())"}
    output: false
  - name: "generate-100-3"
    input: {s: "()()((())(()()))((()())())()()"}
    output: true
  - name: "generate-100-4"
    input: {s: "(()()(((()((())(())(()()"}
    output: false
  - name: "generate-100-5"
    input: {s: "(*)())(()())()()((((()*))()*)()()*)(()(()())*(((****)**()()())"}
    output: true
  - name: "generate-100-6"
    input: {s: "((*)(())(*(())()(()()()(()()()*()*))()((())()(*)()((())((())())()(*()()())()"}
    output: true
  - name: "generate-100-7"
    input: {s: "(())*))(()())(()))(*))))()"}
    output: false
  - name: "generate-100-8"
    input: {s: "((())()(())*((*()*(())()()(())((()()(())))()()(())()((())(((()())(())()()((*)()*)))()()()())"}
    output: true
  - name: "generate-100-9"
    input: {s: ")())*()()*"}
    output: false
  - name: "generate-100-10"
    input: {s: "*((()*"}
    output: false
  - name: "worst-100-1"
    input: {s: "***************************************************************************************************("}
    output: false
