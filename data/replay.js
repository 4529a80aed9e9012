// The report's one script. Without it, and in print, the turns stand one below another.
const replay = document.getElementById("replay");
const turns = [...replay.querySelectorAll(".turn")];
const bar = replay.querySelector(".controls");
const slider = bar.querySelector("input");
const [earlier, later, play] = bar.querySelectorAll("button");
let playing = 0;

function show(n) {
  slider.value = n;
  const shown = turns[slider.valueAsNumber];
  for (const turn of turns) turn.classList.toggle("away", turn !== shown);
  slider.setAttribute("aria-valuetext", shown.dataset.heading);
  if (shown === turns[turns.length - 1]) stop();
}

function stop() {
  clearInterval(playing);
  playing = 0;
  play.textContent = play.dataset.play;
}

function goTo(n) {
  stop();
  show(n);
  if (replay.getBoundingClientRect().top < 0) replay.scrollIntoView();
}

function followLink() {
  const linked = turns.findIndex((turn) => `#${turn.id}` === location.hash);
  if (linked >= 0) {
    goTo(linked);
    replay.scrollIntoView();
  }
}

slider.oninput = () => goTo(slider.valueAsNumber);
earlier.onclick = () => goTo(slider.valueAsNumber - 1);
later.onclick = () => goTo(slider.valueAsNumber + 1);
play.onclick = () => {
  if (playing) return stop();
  goTo((slider.valueAsNumber + 1) % turns.length);
  play.textContent = play.dataset.pause;
  playing = setInterval(() => show(slider.valueAsNumber + 1), 900);
};
addEventListener("hashchange", followLink);
document.body.classList.add("scripted");
show(0);
followLink();
