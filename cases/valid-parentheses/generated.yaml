# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-6-1"
    input: {s: "]"}
    output: false
  - name: "generate-6-2"
    input: {s: "[]()"}
    output: true
  - name: "generate-6-3"
    input: {s: "()[[]]"}
    output: true
  - name: "generate-6-4"
    input: {s: "[[]]"}
    output: true
  - name: "generate-6-5"
    input: {s: "({[}])"}
    output: false
  - name: "generate-6-6"
    input: {s: "[}}]"}
    output: false
  - name: "generate-6-7"
    input: {s: "][[]"}
    output: false
  - name: "generate-6-8"
    input: {s: "][{}"}
    output: false
  - name: "generate-6-9"
    input: {s: "{}}{"}
    output: false
  - name: "generate-6-10"
    input: {s: "]({"}
    output: false
  - name: "generate-6-11"
    input: {s: "({()})"}
    output: true
  - name: "generate-6-12"
    input: {s: "]("}
    output: false
  - name: "generate-6-13"
    input: {s: "{})("}
    output: false
  - name: "generate-6-14"
    input: {s: "(}])"}
    output: false
  - name: "generate-6-15"
    input: {s: "[[()]"}
    output: false
  - name: "generate-6-16"
    input: {s: "]["}
    output: false
  - name: "generate-6-17"
    input: {s: "}{"}
    output: false
  - name: "generate-6-18"
    input: {s: "}(}"}
    output: false
  - name: "generate-6-19"
    input: {s: "[(][)]"}
    output: false
  - name: "generate-6-20"
    input: {s: "})"}
    output: false
  - name: "generate-6-21"
    input: {s: "{"}
    output: false
  - name: "generate-6-22"
    input: {s: "(][)"}
    output: false
  - name: "generate-6-23"
    input: {s: "{{[}"}
    output: false
  - name: "generate-6-24"
    input: {s: "([{{})"}
    output: false
  - name: "generate-6-25"
    input: {s: "([]))"}
    output: false
  - name: "generate-14-1"
    input: {s: "(()})"}
    output: false
  - name: "generate-14-2"
    input: {s: "[[{[[[]]]}]]"}
    output: true
  - name: "generate-14-3"
    input: {s: "{}{}(){()}"}
    output: true
  - name: "generate-14-4"
    input: {s: "[{{[{}]}}]"}
    output: true
  - name: "generate-14-5"
    input: {s: "(){{}}({{}})"}
    output: true
  - name: "generate-14-6"
    input: {s: "{[[][]]}"}
    output: true
  - name: "generate-14-7"
    input: {s: "{[[{}]]}"}
    output: true
  - name: "generate-14-8"
    input: {s: "[[{}]]"}
    output: true
  - name: "generate-14-9"
    input: {s: "{}[{}{}}]"}
    output: false
  - name: "generate-14-10"
    input: {s: "{[][{{}(())}]}"}
    output: true
  - name: "generate-14-11"
    input: {s: "{}{}"}
    output: true
  - name: "generate-14-12"
    input: {s: "{[)({}]}"}
    output: false
  - name: "generate-14-13"
    input: {s: "{()}{}(()())"}
    output: true
  - name: "generate-14-14"
    input: {s: "[][](])"}
    output: false
  - name: "generate-14-15"
    input: {s: "{}{}[{{({})}}]"}
    output: true
  - name: "generate-14-16"
    input: {s: "{[(]){{[()]}}}"}
    output: false
  - name: "generate-14-17"
    input: {s: "[]{}]"}
    output: false
  - name: "generate-14-18"
    input: {s: "{[}]"}
    output: false
  - name: "generate-14-19"
    input: {s: "{()"}
    output: false
  - name: "generate-14-20"
    input: {s: "({{}{[]}})"}
    output: true
  - name: "generate-14-21"
    input: {s: "}{()"}
    output: false
  - name: "generate-14-22"
    input: {s: "[{}]{}]"}
    output: false
  - name: "generate-14-23"
    input: {s: "[({}[])[]}]"}
    output: false
  - name: "generate-14-24"
    input: {s: "{{[}[[]]]}"}
    output: false
  - name: "generate-14-25"
    input: {s: "())[]"}
    output: false
  - name: "generate-14-26"
    input: {s: "([[]({}())])"}
    output: true
  - name: "generate-14-27"
    input: {s: "[][]([{)}])"}
    output: false
  - name: "generate-14-28"
    input: {s: "]}{[{()}]{}}"}
    output: false
  - name: "generate-14-29"
    input: {s: "{}({}[])"}
    output: true
  - name: "generate-14-30"
    input: {s: "(({}))"}
    output: true
  - name: "generate-200-1"
    input: {s: "][(()}{(}[}(]})])[[])[]}(}){{[}}}({}())][(((})](}[([[{]()}({(]}[([}][]{)}{}}])[[([](]))({{]){]]{((]{][]()]{}{][)]}]]{{(}[([){(]}(}(({[]{)}]{[)]}(}(}(((([[][[]{{}]}{}){([[(}["}
    output: false
  - name: "generate-200-2"
    input: {s: "{()}()[[(([][({})]{})())]]"}
    output: true
  - name: "generate-200-3"
    input: {s: "{}([{[]([[]{(())}([({}{}[({[(()[()(){([])}]{()}())]}])])])}])"}
    output: false
  - name: "generate-200-4"
    input: {s: "[[]{[]([]({})(({}()))[((){[]{[][({[({[]}{{({}(([]{[{}]})))}})]})]})])}]"}
    output: false
  - name: "generate-200-5"
    input: {s: "()({{}})(){}((({}[[(){{[][][[]{}]}}][[]][]]()()){{[{{}}[[{[][]}]][][({[((){})[{[{}]}]]})]]}})))"}
    output: false
  - name: "generate-200-6"
    input: {s: "[][]{}{}()[][][][([(([{}]{{({{}})}}())([()([])(({([]{()()}[(()[(())])]}))]))])]"}
    output: false
  - name: "generate-200-7"
    input: {s: "{{}{}}()()()(()){}[[()[{}((){}{[[]{{}{}[{[{()}]()[]}(){(){}{}}([[()[{{({[]{{}{}[[]({}{(([[[]()((({{}[]({}[(())][((({{(([[]]))}})))])})))]]))})]}})}}]]])]}]})]]]"}
    output: true
  - name: "generate-200-8"
    input: {s: "[]([{{{{[]}}{({[]{}}){{}{()}}][}{[[[[{}]((())({{{}}(([](()(([[]{}{{{[]}}}][]()()()())))))}))]]]}}}])"}
    output: false
  - name: "generate-200-9"
    input: {s: "([([][]{}([[[]]]{[]}{[]{}}()[(({[]({})}){}({([][{(){{[]({}[][({}{})]){(({})){([]{()([]{})}{}[{([((){}({()()})()){}[{[[](([]))[][[[]{}[{[{({}[[][]{(){()}}[]])}]}]]]]}]])}])}}}}}]))}))]))])"}
    output: false
  - name: "generate-200-10"
    input: {s: "{}()({[]{])]("}
    output: false
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: cd514958c71d24ef5e7a24d743bf91d7}
    output: true
  - name: "wrong_last-10000-1"
    generate: {with: wrong_last, size: 10000, seed: 10000001, digest: 18e53670eb3da6f04219c31c749a3b0f}
    output: false
  - name: "long_mixed-10000-1"
    generate: {with: long_mixed, size: 10000, seed: 10000001, digest: 3586f5f3da68b80c20e6536b74c6ce81}
    output: true
  - name: "only_open-10000-1"
    generate: {with: only_open, size: 10000, seed: 10000001, digest: ab391d9accc6f19a38fbe4e6806fc5fa}
    output: false
  - name: "every-4-1"
    input: {s: "("}
    output: false
  - name: "every-4-2"
    input: {s: ")"}
    output: false
  - name: "every-4-3"
    input: {s: "(["}
    output: false
  - name: "every-4-4"
    input: {s: "))"}
    output: false
  - name: "every-4-5"
    input: {s: ")["}
    output: false
  - name: "every-4-6"
    input: {s: "[("}
    output: false
  - name: "every-4-7"
    input: {s: "[["}
    output: false
  - name: "every-4-8"
    input: {s: "((("}
    output: false
  - name: "every-4-9"
    input: {s: "((["}
    output: false
  - name: "every-4-10"
    input: {s: "()("}
    output: false
  - name: "every-4-11"
    input: {s: "())"}
    output: false
  - name: "every-4-12"
    input: {s: "()["}
    output: false
  - name: "every-4-13"
    input: {s: "([("}
    output: false
  - name: "every-4-14"
    input: {s: "([)"}
    output: false
  - name: "every-4-15"
    input: {s: "([["}
    output: false
  - name: "every-4-16"
    input: {s: ")(("}
    output: false
  - name: "every-4-17"
    input: {s: ")()"}
    output: false
  - name: "every-4-18"
    input: {s: ")(["}
    output: false
  - name: "every-4-19"
    input: {s: "))("}
    output: false
  - name: "every-4-20"
    input: {s: ")))"}
    output: false
  - name: "every-4-21"
    input: {s: "))["}
    output: false
  - name: "every-4-22"
    input: {s: ")[("}
    output: false
  - name: "every-4-23"
    input: {s: ")[)"}
    output: false
  - name: "every-4-24"
    input: {s: ")[["}
    output: false
  - name: "every-4-25"
    input: {s: "[(("}
    output: false
  - name: "every-4-26"
    input: {s: "[()"}
    output: false
  - name: "every-4-27"
    input: {s: "[(["}
    output: false
  - name: "every-4-28"
    input: {s: "[)("}
    output: false
  - name: "every-4-29"
    input: {s: "[))"}
    output: false
  - name: "every-4-30"
    input: {s: "[)["}
    output: false
  - name: "every-4-31"
    input: {s: "[[("}
    output: false
  - name: "every-4-32"
    input: {s: "[[)"}
    output: false
  - name: "every-4-33"
    input: {s: "[[["}
    output: false
  - name: "every-4-34"
    input: {s: "(((("}
    output: false
  - name: "every-4-35"
    input: {s: "((()"}
    output: false
  - name: "every-4-36"
    input: {s: "(((["}
    output: false
  - name: "every-4-37"
    input: {s: "(()("}
    output: false
  - name: "every-4-38"
    input: {s: "(())"}
    output: true
  - name: "every-4-39"
    input: {s: "(()["}
    output: false
  - name: "every-4-40"
    input: {s: "(([("}
    output: false
  - name: "every-4-41"
    input: {s: "(([)"}
    output: false
  - name: "every-4-42"
    input: {s: "(([["}
    output: false
  - name: "every-4-43"
    input: {s: "()(("}
    output: false
  - name: "every-4-44"
    input: {s: "()()"}
    output: true
  - name: "every-4-45"
    input: {s: "()(["}
    output: false
  - name: "every-4-46"
    input: {s: "())("}
    output: false
  - name: "every-4-47"
    input: {s: "()))"}
    output: false
  - name: "every-4-48"
    input: {s: "())["}
    output: false
  - name: "every-4-49"
    input: {s: "()[("}
    output: false
  - name: "every-4-50"
    input: {s: "()[)"}
    output: false
  - name: "every-4-51"
    input: {s: "()[["}
    output: false
  - name: "every-4-52"
    input: {s: "([(("}
    output: false
  - name: "every-4-53"
    input: {s: "([()"}
    output: false
  - name: "every-4-54"
    input: {s: "([(["}
    output: false
  - name: "every-4-55"
    input: {s: "([)("}
    output: false
  - name: "every-4-56"
    input: {s: "([))"}
    output: false
  - name: "every-4-57"
    input: {s: "([)["}
    output: false
  - name: "every-4-58"
    input: {s: "([[("}
    output: false
  - name: "every-4-59"
    input: {s: "([[)"}
    output: false
  - name: "every-4-60"
    input: {s: "([[["}
    output: false
  - name: "generate-8-1"
    input: {s: "[][["}
    output: false
  - name: "generate-8-2"
    input: {s: "[]]["}
    output: false
  - name: "generate-8-3"
    input: {s: "{(())]()"}
    output: false
  - name: "generate-8-4"
    input: {s: "[]["}
    output: false
  - name: "generate-8-5"
    input: {s: "{()}{}"}
    output: true
  - name: "generate-8-6"
    input: {s: "[()]"}
    output: true
  - name: "generate-8-7"
    input: {s: "({)}"}
    output: false
  - name: "generate-8-8"
    input: {s: "[{}"}
    output: false
  - name: "generate-8-9"
    input: {s: "(])()()"}
    output: false
  - name: "generate-8-10"
    input: {s: "{}{}())("}
    output: false
  - name: "generate-8-11"
    input: {s: "[[()]]]"}
    output: false
  - name: "generate-8-12"
    input: {s: "[{[}}]"}
    output: false
  - name: "generate-8-13"
    input: {s: "[()][]"}
    output: true
  - name: "generate-8-14"
    input: {s: "{}(())"}
    output: true
  - name: "generate-8-15"
    input: {s: "{){}"}
    output: false
  - name: "generate-8-16"
    input: {s: "{}[()]"}
    output: true
  - name: "generate-8-17"
    input: {s: "[]{}}{"}
    output: false
  - name: "generate-8-18"
    input: {s: "[{}][[]]"}
    output: true
  - name: "generate-8-19"
    input: {s: "[][])"}
    output: false
  - name: "generate-8-20"
    input: {s: "{{}}()"}
    output: true
  - name: "generate-8-21"
    input: {s: "([]"}
    output: false
  - name: "generate-8-22"
    input: {s: "[[)(]]"}
    output: false
  - name: "generate-8-23"
    input: {s: "()}{"}
    output: false
  - name: "generate-8-24"
    input: {s: "([{}]{})"}
    output: true
  - name: "generate-8-25"
    input: {s: "{{{}"}
    output: false
  - name: "generate-8-26"
    input: {s: "{}(}(){}"}
    output: false
  - name: "generate-8-27"
    input: {s: "[(()[])"}
    output: false
  - name: "generate-8-28"
    input: {s: "{(}(())"}
    output: false
  - name: "generate-8-29"
    input: {s: ")([]]"}
    output: false
  - name: "generate-8-30"
    input: {s: "[[[]]]"}
    output: true
  - name: "generate-8-31"
    input: {s: ")]"}
    output: false
  - name: "generate-8-32"
    input: {s: "([)][]"}
    output: false
  - name: "generate-8-33"
    input: {s: "()({)}"}
    output: false
  - name: "generate-8-34"
    input: {s: "{(}())"}
    output: false
  - name: "generate-8-35"
    input: {s: "{[{}]}"}
    output: true
  - name: "generate-8-36"
    input: {s: "]{()}}"}
    output: false
  - name: "generate-8-37"
    input: {s: "((){})"}
    output: true
  - name: "generate-8-38"
    input: {s: "[]{}[]"}
    output: true
  - name: "generate-8-39"
    input: {s: "[{}]][()"}
    output: false
  - name: "generate-8-40"
    input: {s: "({}{[}})"}
    output: false
  - name: "generate-8-41"
    input: {s: "{}()[()]"}
    output: true
  - name: "generate-8-42"
    input: {s: "[(())]"}
    output: true
  - name: "generate-8-43"
    input: {s: "{({}"}
    output: false
  - name: "generate-8-44"
    input: {s: "[(]){}[]"}
    output: false
  - name: "generate-8-45"
    input: {s: "{(}"}
    output: false
  - name: "generate-8-46"
    input: {s: "{()}"}
    output: true
  - name: "generate-8-47"
    input: {s: "[]()])"}
    output: false
  - name: "generate-8-48"
    input: {s: "(())()"}
    output: true
  - name: "generate-8-49"
    input: {s: "{}[)(()]"}
    output: false
  - name: "generate-8-50"
    input: {s: "{{}}"}
    output: true
  - name: "generate-8-51"
    input: {s: "{{({}})}"}
    output: false
  - name: "generate-8-52"
    input: {s: "{[{])[]"}
    output: false
  - name: "generate-8-53"
    input: {s: "]])}()"}
    output: false
  - name: "generate-8-54"
    input: {s: "([])"}
    output: true
  - name: "generate-8-55"
    input: {s: "()]["}
    output: false
  - name: "generate-8-56"
    input: {s: "([{()}])"}
    output: true
  - name: "generate-8-57"
    input: {s: "[]{[}}{}"}
    output: false
  - name: "generate-8-58"
    input: {s: "{]["}
    output: false
  - name: "generate-8-59"
    input: {s: "({}[[]])"}
    output: true
  - name: "generate-8-60"
    input: {s: "{}{{[]}"}
    output: false
  - name: "generate-8-61"
    input: {s: "[]([]])"}
    output: false
  - name: "generate-8-62"
    input: {s: "[]{}{}()"}
    output: true
  - name: "generate-8-63"
    input: {s: "({{()}})"}
    output: true
  - name: "generate-8-64"
    input: {s: "([()][]"}
    output: false
  - name: "generate-8-65"
    input: {s: "[]([])"}
    output: true
  - name: "generate-8-66"
    input: {s: "[][([])]"}
    output: true
  - name: "generate-8-67"
    input: {s: ")}}[({}"}
    output: false
  - name: "generate-8-68"
    input: {s: "{]]}]"}
    output: false
  - name: "generate-8-69"
    input: {s: "[{}[]]"}
    output: true
  - name: "generate-8-70"
    input: {s: "][])"}
    output: false
  - name: "generate-8-71"
    input: {s: "{{}[][]}"}
    output: true
  - name: "generate-8-72"
    input: {s: "[](){{}}"}
    output: true
  - name: "generate-8-73"
    input: {s: "[]{}[{}]"}
    output: true
  - name: "generate-8-74"
    input: {s: "{[}"}
    output: false
  - name: "generate-8-75"
    input: {s: "[{[]]}"}
    output: false
  - name: "generate-8-76"
    input: {s: "({()}()"}
    output: false
  - name: "generate-8-77"
    input: {s: "[{]"}
    output: false
  - name: "generate-8-78"
    input: {s: "([{{}}])"}
    output: true
  - name: "generate-8-79"
    input: {s: "{[][]}"}
    output: true
  - name: "generate-8-80"
    input: {s: "))[})][["}
    output: false
  - name: "generate-8-81"
    input: {s: "([]{})"}
    output: true
  - name: "generate-8-82"
    input: {s: "(){{}[]}"}
    output: true
  - name: "generate-8-83"
    input: {s: "[{{}([}]"}
    output: false
  - name: "generate-8-84"
    input: {s: "(([){}])"}
    output: false
  - name: "generate-8-85"
    input: {s: "){}]"}
    output: false
  - name: "generate-8-86"
    input: {s: "()[(]{["}
    output: false
  - name: "generate-8-87"
    input: {s: "(([(())]"}
    output: false
  - name: "generate-8-88"
    input: {s: "{[[[]]]}"}
    output: true
  - name: "generate-8-89"
    input: {s: "()(()[])"}
    output: true
  - name: "generate-8-90"
    input: {s: "[{()]}"}
    output: false
  - name: "generate-8-91"
    input: {s: "(){{}]}"}
    output: false
  - name: "generate-8-92"
    input: {s: "{(}(){})"}
    output: false
  - name: "generate-8-93"
    input: {s: "[(])"}
    output: false
  - name: "generate-8-94"
    input: {s: "(((]}{"}
    output: false
  - name: "generate-8-95"
    input: {s: "[]}{"}
    output: false
  - name: "generate-8-96"
    input: {s: "[)}]"}
    output: false
  - name: "generate-8-97"
    input: {s: "]{}}"}
    output: false
  - name: "generate-8-98"
    input: {s: "{][}[]"}
    output: false
  - name: "generate-8-99"
    input: {s: "()(}{)"}
    output: false
  - name: "generate-8-100"
    input: {s: "}}){(}"}
    output: false
  - name: "generate-8-101"
    input: {s: "{}{}{(})"}
    output: false
  - name: "generate-8-102"
    input: {s: "[[}]"}
    output: false
  - name: "generate-8-103"
    input: {s: "(())}"}
    output: false
  - name: "generate-8-104"
    input: {s: "{}()][()"}
    output: false
  - name: "generate-8-105"
    input: {s: "[[(){]]"}
    output: false
  - name: "generate-8-106"
    input: {s: "{{([)]}}"}
    output: false
  - name: "generate-8-107"
    input: {s: "[])"}
    output: false
  - name: "generate-8-108"
    input: {s: "[]{}(])"}
    output: false
  - name: "generate-8-109"
    input: {s: "(){)(}"}
    output: false
  - name: "generate-8-110"
    input: {s: "([](()))"}
    output: true
  - name: "generate-8-111"
    input: {s: "[]]"}
    output: false
  - name: "generate-8-112"
    input: {s: "}[]}"}
    output: false
  - name: "generate-8-113"
    input: {s: "[]{{}()}"}
    output: true
  - name: "generate-8-114"
    input: {s: "{}[]()]["}
    output: false
  - name: "generate-8-115"
    input: {s: "({())})"}
    output: false
  - name: "generate-8-116"
    input: {s: "[]({){}"}
    output: false
  - name: "generate-8-117"
    input: {s: "{){(({{"}
    output: false
  - name: "generate-8-118"
    input: {s: "[](()}{)"}
    output: false
  - name: "generate-8-119"
    input: {s: "{(})"}
    output: false
  - name: "generate-8-120"
    input: {s: ")}"}
    output: false
  - name: "generate-20-1"
    input: {s: "(({{{}}({{{}}})}}))"}
    output: false
  - name: "generate-20-2"
    input: {s: "({({})[]{)"}
    output: false
  - name: "generate-20-3"
    input: {s: "{}{}{}{}{}"}
    output: true
  - name: "generate-20-4"
    input: {s: "[((([{[][()]}])))]"}
    output: true
  - name: "generate-20-5"
    input: {s: "}{{[]()}"}
    output: false
  - name: "generate-20-6"
    input: {s: "{}{{{{}}{}}}({(})"}
    output: false
  - name: "generate-20-7"
    input: {s: "()[(})]()"}
    output: false
  - name: "generate-20-8"
    input: {s: "[[[(([]{}))[({)}]]]]"}
    output: false
  - name: "generate-20-9"
    input: {s: "[]{}[[]{{{({}[])}}}]"}
    output: true
  - name: "generate-20-10"
    input: {s: "()[][{()[()]{}}]"}
    output: true
  - name: "generate-20-11"
    input: {s: "(){{[}]}"}
    output: false
  - name: "generate-20-12"
    input: {s: "(((({({[{}]}}))))"}
    output: false
  - name: "generate-20-13"
    input: {s: "{()({)]()}{(][]{"}
    output: false
  - name: "generate-20-14"
    input: {s: "({}{[]{[()]}}(()))"}
    output: true
  - name: "generate-20-15"
    input: {s: "{}(){{}()[[][]]}"}
    output: true
  - name: "generate-20-16"
    input: {s: "{[({[[])]"}
    output: false
  - name: "generate-20-17"
    input: {s: "(([])[[]{([])]})"}
    output: false
  - name: "generate-20-18"
    input: {s: "[(][[][]]({}))"}
    output: false
  - name: "generate-20-19"
    input: {s: "[][[)()([(){}])]]"}
    output: false
  - name: "generate-20-20"
    input: {s: "{]){}){{{(()"}
    output: false
  - name: "generate-20-21"
    input: {s: "[]{[(]{})}"}
    output: false
  - name: "generate-20-22"
    input: {s: "({[][][]})[][(){]"}
    output: false
  - name: "generate-20-23"
    input: {s: "[]((((){[]())[])})))"}
    output: false
  - name: "generate-20-24"
    input: {s: "([({())])"}
    output: false
  - name: "generate-20-25"
    input: {s: "[([[{]}])]"}
    output: false
  - name: "generate-20-26"
    input: {s: "([{}({({{}})})])"}
    output: true
  - name: "generate-20-27"
    input: {s: "({}){}[]({})"}
    output: true
  - name: "generate-20-28"
    input: {s: "[]]{(())}]"}
    output: false
  - name: "generate-20-29"
    input: {s: "){}[]]"}
    output: false
  - name: "generate-20-30"
    input: {s: "({(})})"}
    output: false
  - name: "generate-20-31"
    input: {s: "(()))"}
    output: false
  - name: "generate-20-32"
    input: {s: "{{}[{}][[]]()()"}
    output: false
  - name: "generate-20-33"
    input: {s: "()(){[]"}
    output: false
  - name: "generate-20-34"
    input: {s: "[({[]})]"}
    output: true
  - name: "generate-20-35"
    input: {s: "{{}{}}[(][])"}
    output: false
  - name: "generate-20-36"
    input: {s: "{([]{{}[()]})}"}
    output: true
  - name: "generate-20-37"
    input: {s: "[{}(){}{}{}]"}
    output: true
  - name: "generate-20-38"
    input: {s: "()([[[][)({()})]]]])"}
    output: false
  - name: "generate-20-39"
    input: {s: "()(){}{(())}"}
    output: true
  - name: "generate-20-40"
    input: {s: "[[({})][{{}}]]"}
    output: true
  - name: "generate-20-41"
    input: {s: "{}{}[[]][]()[{]}"}
    output: false
  - name: "generate-20-42"
    input: {s: "[[]]{{}{}}{[[{[]}]]}"}
    output: true
  - name: "generate-20-43"
    input: {s: "({[{}]})"}
    output: true
  - name: "generate-20-44"
    input: {s: "{{[]}}"}
    output: true
  - name: "generate-20-45"
    input: {s: "{}(()(){[[(([]))]]})"}
    output: true
  - name: "generate-20-46"
    input: {s: "{}((()[]{([()])}))"}
    output: true
  - name: "generate-20-47"
    input: {s: "()[]"}
    output: true
  - name: "generate-20-48"
    input: {s: "()({)[[()()]]"}
    output: false
  - name: "generate-20-49"
    input: {s: "[]([[{}{}{()(())}]])"}
    output: true
  - name: "generate-20-50"
    input: {s: "(){{}}([])[]"}
    output: true
  - name: "generate-20-51"
    input: {s: "[][()]()[])"}
    output: false
  - name: "generate-20-52"
    input: {s: "(({{[]})"}
    output: false
  - name: "generate-20-53"
    input: {s: "(())[][(){}[]]"}
    output: true
  - name: "generate-20-54"
    input: {s: "{(([{[[]]}]))}"}
    output: true
  - name: "generate-20-55"
    input: {s: "{}[{}[(){}]]"}
    output: true
  - name: "generate-20-56"
    input: {s: "{()}({()[({})]"}
    output: false
  - name: "generate-20-57"
    input: {s: "{[]{}({{}([])})}"}
    output: true
  - name: "generate-20-58"
    input: {s: "[[]](({){}})"}
    output: false
  - name: "generate-20-59"
    input: {s: "{}{"}
    output: false
  - name: "generate-20-60"
    input: {s: "[[]]()[]{}}"}
    output: false
  - name: "generate-20-61"
    input: {s: "[()]{}[]()(){{()}}"}
    output: true
  - name: "generate-20-62"
    input: {s: "]{}(({({}){}}[])[])}"}
    output: false
  - name: "generate-20-63"
    input: {s: "()()[]({[[{}][)(]]})"}
    output: false
  - name: "generate-20-64"
    input: {s: "{{}}[]()[{}[]][][[]]"}
    output: true
  - name: "generate-20-65"
    input: {s: "){[)][(}"}
    output: false
  - name: "generate-20-66"
    input: {s: "{(}[])[[]]"}
    output: false
  - name: "generate-20-67"
    input: {s: "[][([)]{}](){{}}()"}
    output: false
  - name: "generate-20-68"
    input: {s: "[(({[}]))]"}
    output: false
  - name: "generate-20-69"
    input: {s: "[(){{{}}({}){}]"}
    output: false
  - name: "generate-20-70"
    input: {s: "{{}}[{[])}]{}()"}
    output: false
  - name: "generate-20-71"
    input: {s: "({()()}]"}
    output: false
  - name: "generate-20-72"
    input: {s: "{[[}"}
    output: false
  - name: "generate-20-73"
    input: {s: "{({[{}])[[{}]]}}"}
    output: false
  - name: "generate-20-74"
    input: {s: "]{}][{((({}[])))}]"}
    output: false
  - name: "generate-20-75"
    input: {s: "[{[]{({})}]]"}
    output: false
  - name: "generate-20-76"
    input: {s: "(]]){{[]}}[]{}()[]"}
    output: false
  - name: "generate-20-77"
    input: {s: "(([{{({)}}}]))"}
    output: false
  - name: "generate-20-78"
    input: {s: "{(())[]"}
    output: false
  - name: "generate-20-79"
    input: {s: "[[][[]]]"}
    output: true
  - name: "generate-20-80"
    input: {s: "()[{}()(]({}))"}
    output: false
  - name: "generate-20-81"
    input: {s: "[]{}]}({}{[]})"}
    output: false
  - name: "generate-20-82"
    input: {s: "][[]{}(){}[]"}
    output: false
  - name: "generate-20-83"
    input: {s: "[([(]}"}
    output: false
  - name: "generate-20-84"
    input: {s: "({}[{()]})"}
    output: false
  - name: "generate-20-85"
    input: {s: "{}()[([{{{}}()()}])]"}
    output: true
  - name: "generate-20-86"
    input: {s: ")]]{{"}
    output: false
  - name: "generate-20-87"
    input: {s: "{{}}[[]][]{(]}"}
    output: false
  - name: "generate-20-88"
    input: {s: "[][](]][])"}
    output: false
  - name: "generate-20-89"
    input: {s: "[]{(){[]()(([]))}"}
    output: false
  - name: "generate-20-90"
    input: {s: "{}){}(([])[])]"}
    output: false
  - name: "generate-20-91"
    input: {s: "{([]((()())[]))}"}
    output: true
  - name: "generate-20-92"
    input: {s: "(){}{[]}"}
    output: true
  - name: "generate-20-93"
    input: {s: "{}{{}(()()"}
    output: false
  - name: "generate-20-94"
    input: {s: "{}[]{}"}
    output: true
  - name: "generate-20-95"
    input: {s: "}){{)"}
    output: false
  - name: "generate-20-96"
    input: {s: "[[{[]}({})]]((){})"}
    output: true
  - name: "generate-20-97"
    input: {s: "[]({({}))(()(())))"}
    output: false
  - name: "generate-20-98"
    input: {s: "[()(){}][]"}
    output: true
  - name: "generate-20-99"
    input: {s: "{[]{[(){}[(())]]}}"}
    output: true
  - name: "generate-20-100"
    input: {s: "{()}[{}{}([])]"}
    output: true
  - name: "generate-20-101"
    input: {s: "[{{{}[{}]}}]"}
    output: true
  - name: "generate-20-102"
    input: {s: "[[{[]}]]"}
    output: true
  - name: "generate-20-103"
    input: {s: "{}{}[{[((){[]})]}]}"}
    output: false
  - name: "generate-20-104"
    input: {s: "{}({[[[][[]]]})"}
    output: false
  - name: "generate-20-105"
    input: {s: "[[[]([][])]]"}
    output: true
  - name: "generate-20-106"
    input: {s: ")(}}"}
    output: false
  - name: "generate-20-107"
    input: {s: "[]{}"}
    output: true
  - name: "generate-20-108"
    input: {s: "{({{[]}})}"}
    output: true
  - name: "generate-20-109"
    input: {s: "({(}{){{[)[{}((]{}"}
    output: false
  - name: "generate-20-110"
    input: {s: "()[]{[[{[]}]{[()}]]}"}
    output: false
  - name: "generate-20-111"
    input: {s: "()])"}
    output: false
  - name: "generate-20-112"
    input: {s: "[[]({({[]()})})]"}
    output: true
  - name: "generate-20-113"
    input: {s: "({{}})()[{{{[]}}}]"}
    output: true
  - name: "generate-20-114"
    input: {s: "{[{}]({})([][]())}"}
    output: true
  - name: "generate-20-115"
    input: {s: "{}({(){()}{()})}"}
    output: false
  - name: "generate-20-116"
    input: {s: "{}{{([]})}"}
    output: false
  - name: "generate-20-117"
    input: {s: "{}{{}()"}
    output: false
  - name: "generate-20-118"
    input: {s: "({}){{}}()(([(()]))"}
    output: false
  - name: "generate-20-119"
    input: {s: "[{}]"}
    output: true
  - name: "generate-20-120"
    input: {s: "[{(([{}])}]"}
    output: false
