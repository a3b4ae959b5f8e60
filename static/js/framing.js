// Keeps the board in sight: all of it where it has a fixed share of the screen, and your own place on a phone.

// From the largest faces to the smallest. At each size a panel's people stand in two rows, or else in one.
const SCALES = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.44];
const FITS = SCALES.flatMap((scale) => [false, true].map((flat) => ({ scale, flat })));
const WHEN_NONE_FITS = { scale: 0.84, flat: true };
const COUNTED = [".combatant", ".place:not(.vacant)", ":scope > *"];

const tracker = document.getElementById("tracker");
const board = () => document.getElementById("board");

let untried = [];
let fittedFor = "";
let wasUp = false;
let lastNews = null;

function draw({ scale, flat }) {
  tracker.style.setProperty("--fit", scale);
  tracker.classList.toggle("flat", flat);
}

const overflows = () => board().scrollHeight > board().clientHeight + 1;

// It grows again only when the room or the number of things changes, so that faces don't shift with every turn.
function fitBoard() {
  if (board().querySelector(".combatants details[open]")) return;
  const counts = COUNTED.map((each) => board().querySelectorAll(each).length);
  const wanted = [innerWidth, innerHeight, board().querySelector(".latest")?.offsetHeight, ...counts].join();
  if (wanted !== fittedFor) {
    fittedFor = wanted;
    untried = [...FITS];
    draw(untried.shift());
  }
  while (overflows() && untried.length) draw(untried.shift());
  // If it has to be scrolled anyway, it may as well be easy to read. Nobody scrolls a TV.
  if (overflows() && !tracker.querySelector(".for-spectator")) draw(WHEN_NONE_FITS);
}

function isUncovered(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return Boolean(document.elementFromPoint(left + width / 2, top + height / 2)?.closest("#strip"));
}

// Someone who is typing, reading the log, or has a handout or a check above the board is left where they are.
function showOwnPlace() {
  const isUp = Boolean(tracker.querySelector(".for-player #play.brief.urgent"));
  const face = tracker.querySelector(".seated .portrait");
  const isBusy = document.activeElement.matches("textarea, input:not([name=cards]), select");
  const atTheBoard = board().firstElementChild.matches(".combatants") && board().getBoundingClientRect().bottom > 0;
  if (isUp && !wasUp && atTheBoard && !isBusy && !isUncovered(face)) {
    face.closest(".place").scrollIntoView({ block: "nearest" });
    face.scrollIntoView({ block: "nearest" });
  }
  wasUp = isUp;
}

// The caption shows its end, unless the newest entry is longer than it is.
function showStartOfNews() {
  const caption = document.getElementById("latest");
  const news = caption?.querySelector(".log > li:last-child");
  if (news && news.id !== lastNews) {
    caption.scrollTop = 0;
    caption.scrollTop = Math.min(news.getBoundingClientRect().top - caption.getBoundingClientRect().top, 0);
  }
  lastNews = news?.id;
}

export function frameBoard() {
  fitBoard();
  showStartOfNews();
  showOwnPlace();
}

addEventListener("resize", fitBoard);
