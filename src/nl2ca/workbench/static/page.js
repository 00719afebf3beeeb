// What every page has: requests, messages, forms, and the progress of a build or a fit.
const message = document.querySelector("#message");
const job = document.querySelector("#job");
let fading;

export function tell(text, isError = false, stays = isError) {
  Object.assign(message, { textContent: text, hidden: false, className: isError ? "error" : "" });
  clearTimeout(fading);
  if (!stays) fading = setTimeout(() => (message.hidden = true), 2500);
}

export async function post(path, data = {}) {
  const body = data instanceof FormData ? data : new Blob([JSON.stringify(data)], { type: "application/json" });
  const response = await fetch(path, { method: "POST", body }).catch(() => {
    throw new Error("The workbench does not answer, so this may not be saved. Run `nl2ca open` again.");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

// The answer is a piece of page for the element `result`, an address to go to, or nothing, for this page again.
async function send(path, data, button) {
  button.disabled = true;
  tell("Working…", false, true);
  try {
    const { html, go } = await post(path, data);
    message.hidden = true;
    if (html) {
      const result = document.querySelector("#result");
      result.innerHTML = html;
      result.scrollIntoView();
      await refreshLiveParts();
    } else if (go) location.assign(go);
    else location.reload();
  } catch (error) {
    tell(error.message, true);
  }
  button.disabled = false;
}

export async function refreshLiveParts() {
  const parts = document.querySelectorAll("[data-live]");
  if (!parts.length) return;
  const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  for (const part of parts) part.replaceChildren(...(page.getElementById(part.id) ?? part).childNodes);
}

async function watchJob() {
  const { title, state, seconds, step, lines } = await (await fetch("/job")).json();
  const running = state === "running";
  if (state === "done" && !document.querySelector(".items")) return location.reload();
  const endings = { done: "is done. Its scores are under Fit.", stopped: "was stopped.", failed: "failed." };
  job.hidden = false;
  job.querySelector("progress").hidden = job.querySelector("button").hidden = !running;
  job.querySelector("span").textContent = running ? `${title} has run for ${seconds} s. ${step}` : `${title} ${endings[state]}`;
  job.querySelector("pre").textContent = lines.join("\n");
  if (running) setTimeout(watchJob, 700);
  else {
    for (const button of document.querySelectorAll("button:disabled")) button.disabled = false;
    document.querySelector("#idle")?.removeAttribute("hidden");
  }
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (!form.dataset.post) return;
  event.preventDefault();
  send(form.dataset.post, new FormData(form, button), button);
});
document.addEventListener("click", ({ target }) => {
  if (target.matches("button[data-post]")) send(target.dataset.post, {}, target);
});
document.addEventListener("change", ({ target: { form } }) => {
  if (form && "eager" in form.dataset) form.querySelector("button").click();
});
message.addEventListener("click", () => (message.hidden = true));

// A cookie holds the token from now on, so it need not stay in the history or on the screen.
const address = new URL(location);
address.searchParams.delete("token");
history.replaceState(null, "", address);
if (document.body.dataset.busy === "1") watchJob();
