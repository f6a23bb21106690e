export { transform } from "sucrase";
export { parse } from "sucrase/dist/esm/parser";
export { TokenType } from "sucrase/dist/esm/parser/tokenizer/types";
export { isTopLevelDeclaration } from "sucrase/dist/esm/parser/tokenizer";
