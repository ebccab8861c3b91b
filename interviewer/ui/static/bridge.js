// Links and buttons inside st.html, preferences, reading aloud, and a draft that survives a refresh.
const DRAFT = "interviewer-draft";
const input = () => document.querySelector('[data-testid="stChatInputTextArea"]');
const waitingTurn = () => document.querySelector("[data-turn]")?.dataset.turn;

// A browser's online voices would send the question to its maker.
const localVoice = (language) =>
  window.speechSynthesis?.getVoices().find((voice) => voice.localService && voice.lang.startsWith(language));

function speak(text, language) {
  const wasSpeaking = speechSynthesis.speaking;
  speechSynthesis.cancel();
  if (wasSpeaking) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = localVoice(language);
  utterance.lang = language;
  speechSynthesis.speak(utterance);
}

async function copy(button) {
  // There is no clipboard on a page served over plain HTTP from another machine.
  if (!navigator.clipboard) return window.prompt(button.textContent, button.dataset.copy);
  await navigator.clipboard.writeText(button.dataset.copy);
  const label = (button.dataset.label ??= button.textContent);
  button.textContent = button.dataset.done;
  setTimeout(() => (button.textContent = label), 1500);
}

let draft = JSON.parse(sessionStorage.getItem(DRAFT));
function restoreDraft() {
  if (!draft || !input() || !waitingTurn()) return;
  const { turn, text } = draft;
  draft = null;
  if (turn !== waitingTurn() || input().value) return;
  // React notices a new value only when it comes through the element's own setter.
  Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, "value").set.call(input(), text);
  input().dispatchEvent(new Event("input", { bubbles: true }));
}

// Scrolls when the room's page grows, and leaves a candidate who is reading back alone.
let height = 0;
function followConversation() {
  const page = document.querySelector('[data-testid="stMain"]:has(.st-key-room .bubble)');
  if (!page || page.scrollHeight === height) return;
  page.scrollTop = height = page.scrollHeight;
}

function offerVoices() {
  for (const button of document.querySelectorAll(".iv [data-speak]")) {
    button.toggleAttribute("data-voiced", Boolean(localVoice(button.dataset.language)));
  }
}

function onDrawn() {
  offerVoices();
  restoreDraft();
  followConversation();
}

function onClick(event) {
  const { trigger } = window.interviewer;
  // The second half of a double click may land on whatever has taken the first button's place.
  if (event.detail > 1 && event.target.closest('[data-testid^="stBaseButton"], [data-press]')) {
    event.preventDefault();
    return event.stopPropagation();
  }
  const target = event.target.closest(".iv :is([data-go], [data-press], [data-copy], [data-speak])");
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if ("go" in target.dataset) trigger("go", target.getAttribute("href"));
  else if ("press" in target.dataset) trigger("press", target.dataset.press);
  else if ("copy" in target.dataset) copy(target);
  else speak(target.dataset.speak, target.dataset.language);
}

function start() {
  document.addEventListener("click", onClick, true);
  document.addEventListener("input", ({ target }) => {
    if (target === input()) sessionStorage.setItem(DRAFT, JSON.stringify({ turn: waitingTurn(), text: target.value }));
  });
  window.speechSynthesis?.addEventListener("voiceschanged", offerVoices);
  new MutationObserver(onDrawn).observe(document.body, { childList: true, subtree: true });
  onDrawn();
}

export default function ({ data, setTriggerValue }) {
  if (!window.interviewer) start();
  window.interviewer = { trigger: setTriggerValue };
  document.documentElement.lang = data.language;
  if (data.cookie) document.cookie = `${data.cookie}; Path=/; Max-Age=31536000; SameSite=Lax`;
}
