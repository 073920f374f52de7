// The code editor.

import * as cm from "./vendor/codemirror.min.js";

export function openEditor(parent, nonce, doc, onChange) {
  return new cm.EditorView({
    parent,
    doc,
    extensions: [
      cm.EditorView.cspNonce.of(nonce),
      cm.EditorView.contentAttributes.of({ "aria-label": "Your code" }),
      cm.EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
      cm.keymap.of([
        ...cm.closeBracketsKeymap,
        ...cm.defaultKeymap,
        ...cm.historyKeymap,
        cm.indentWithTab,
      ]),
      cm.python(),
      cm.syntaxHighlighting(cm.classHighlighter),
      cm.indentUnit.of("    "),
      cm.indentOnInput(),
      cm.lineNumbers(),
      cm.history(),
      cm.bracketMatching(),
      cm.closeBrackets(),
      cm.highlightActiveLine(),
      cm.highlightSpecialChars(),
    ],
  });
}

// Only what differs is replaced, so that the cursor stays where it is.
export function replaceText(editor, text) {
  const old = editor.state.doc.toString();
  const shorter = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === text[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
  const insert = text.slice(start, text.length - end);
  editor.dispatch({ changes: { from: start, to: old.length - end, insert } });
}
