// The editor, and the draft that it keeps in this browser.

import * as cm from "./vendor/codemirror.min.js";

// A browser may refuse storage, or have none left. The editor must work all the same.
function withStorage(action) {
  try {
    return action(localStorage);
  } catch {
    return null;
  }
}

export function openEditor(parent, { problem, student, nonce }, fallback) {
  const key = `mljudge/draft/${student}/${problem}`;
  const guestKey = `mljudge/draft//${problem}`;
  const draft = withStorage((storage) => {
    // What was typed before logging in comes along, unless it would replace the student's own.
    if (student && storage.getItem(key) === null && storage.getItem(guestKey) !== null) {
      storage.setItem(key, storage.getItem(guestKey));
      storage.removeItem(guestKey);
    }
    return storage.getItem(key);
  });
  return new cm.EditorView({
    parent,
    doc: draft ?? fallback,
    extensions: [
      cm.EditorView.cspNonce.of(nonce),
      cm.EditorView.contentAttributes.of({ "aria-label": "Your code" }),
      cm.EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) withStorage((storage) => storage.setItem(key, state.doc.toString()));
      }),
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
