// The player: one moment of the run, shown as a picture, a playhead, and the rules that were firing.
const { frames, seconds, steps } = JSON.parse(document.querySelector("#record").textContent);
const [film, play, slider, clock] = ["#film", "#play", "[type=range]", "output"].map((each) => document.querySelector(each));
const changes = [...document.querySelectorAll("[data-time]")].map((each) => Number(each.dataset.time));
const end = Number(slider.max);
let time = 0;
let playing;

function show(moment) {
  time = Math.round(100 * Math.min(Math.max(moment, 0), end)) / 100;
  film.src = frames[Math.min(Math.floor(time / seconds + 1e-6), frames.length - 1)];
  slider.value = time;
  clock.value = `${time.toFixed(1)} s`;
  document.body.style.setProperty("--playhead", `${(100 * time) / end}%`);
  const firing = steps.findLast(([at]) => at <= time)?.[1] ?? [];
  for (const row of document.querySelectorAll("[data-of]")) row.classList.toggle("firing", firing.includes(row.id));
  for (const card of document.querySelectorAll("[data-decision]")) {
    const cells = [...document.querySelectorAll(`.firing[data-of="${card.dataset.decision}"] td:first-child`)];
    card.replaceChildren(...(cells.length ? cells.flatMap((cell) => [...cell.cloneNode(true).children]) : ["No rule applies."]));
  }
}

function pause() {
  playing = clearInterval(playing);
  play.textContent = "Play";
}

function toggle() {
  if (playing) return pause();
  if (time >= end) show(0);
  playing = setInterval(() => (time < end ? show(time + seconds) : pause()), 1000 * seconds);
  play.textContent = "Pause";
}

const go = (moment) => (pause(), show(moment));
const KEYS = {
  " ": toggle,
  ArrowLeft: (far) => go(far ? (changes.findLast((at) => at < time) ?? 0) : time - seconds),
  ArrowRight: (far) => go(far ? (changes.find((at) => at > time) ?? end) : time + seconds),
  Home: () => go(0),
  End: () => go(end),
};

play.onclick = toggle;
slider.oninput = () => go(slider.valueAsNumber);
addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === " " && event.target === play) return; // it presses the button
  event.preventDefault();
  KEYS[event.key](event.shiftKey);
});
addEventListener("click", ({ target, clientX }) => {
  const track = target.closest(".track")?.getBoundingClientRect();
  if (track) go((end * (clientX - track.left)) / track.width);
  if (target.dataset.time) go(Number(target.dataset.time));
  if (track || target.dataset.time) film.scrollIntoView({ block: "nearest" });
});
show(0);
if (!matchMedia("(prefers-reduced-motion)").matches) toggle();
