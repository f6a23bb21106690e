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
