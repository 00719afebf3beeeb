// The dialog in which a statement's rules are put together from menus.
const menus = JSON.parse(document.querySelector("#menus").textContent);
const dialog = document.querySelector("#editor");
const list = dialog.querySelector(".rules");
const problem = dialog.querySelector(".flag");
const SAME = { "==": "is", "!=": "is not" };
const COMPARED = { ...SAME, "<": "is less than", "<=": "is at most", ">": "is more than", ">=": "is at least" };
const VERBS = { then: "do", never: "never", prefer: "prefer" };
let rules, save;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const button = (text, act, ariaLabel = text) => make("button", { type: "button", ariaLabel, onclick: () => (act(), draw()) }, text);
const named = (labels) => Object.entries(labels).map(([name, means]) => ({ name, means }));

// What is chosen is always among the options, even a formula that no menu would offer.
function menu(ariaLabel, options, chosen, choose, className = "") {
  const select = make("select", { ariaLabel, className, onchange: () => (choose(select.value), draw()) });
  const groups = new Map();
  const listed = options.some(({ name }) => name === chosen) ? options : [{ name: chosen, means: chosen }, ...options];
  for (const { name, means, group } of listed) {
    if (group && !groups.has(group)) groups.set(group, select.appendChild(make("optgroup", { label: group })));
    (groups.get(group) ?? select).append(new Option(means, name, false, name === chosen));
  }
  return select;
}

const firstTest = ({ name, values }) => [name, values.length ? "==" : ">", values[0] ?? "0"];

function conditionRow(word, conditions, at) {
  const condition = conditions[at];
  const [name, op, value] = condition;
  const find = (wanted) => menus.subjects.find((each) => each.name === wanted.replace(/\[-\d+\]$/, ""));
  const subject = find(name) ?? { numeric: true, values: [] };
  const row = make("div", { className: "row" }, make("span", {}, at ? "and" : word));
  row.append(menu("Variable", menus.subjects, name, (chosen) => (conditions[at] = firstTest(find(chosen))), "wide"));
  if (op) {
    const worded = (each) => subject.values.length && each in SAME;
    const chooseOp = (chosen) => {
      condition[1] = chosen;
      if (worded(chosen) !== worded(op)) condition[2] = worded(chosen) ? subject.values[0] : "0";
    };
    const values = subject.values.map((each) => ({ name: each, means: each }));
    row.append(
      menu("Comparison", named(subject.numeric ? COMPARED : SAME), op, chooseOp),
      worded(op)
        ? menu("Value", values, value, (chosen) => (condition[2] = chosen))
        : make("input", { ariaLabel: "Number", value, required: true, oninput: ({ target }) => (condition[2] = target.value) }),
    );
  }
  row.append(button("×", () => conditions.splice(at, 1), "Remove this condition"));
  return row;
}

function ruleBox(rule, number) {
  const verbs = named(VERBS).filter(({ name }) => menus[name].length);
  const chooseVerb = (verb) => {
    if (verb === "prefer" || rule.verb === "prefer") rule.target = menus[verb][0].name;
    rule.verb = verb;
  };
  const add = (conditions) => () => conditions.push(firstTest(menus.subjects[0]));
  return make(
    "fieldset",
    {},
    ...rule.when.map((_, at) => conditionRow("When", rule.when, at)),
    make(
      "div",
      { className: "row" },
      make("span", {}, rule.when.length ? "then" : "Always"),
      menu("Kind of rule", verbs, rule.verb, chooseVerb),
      menu("Action", menus[rule.verb], rule.target, (chosen) => (rule.target = chosen), "wide"),
    ),
    ...rule.until.map((_, at) => conditionRow("until", rule.until, at)),
    make(
      "p",
      { className: "buttons" },
      button("Add a condition", add(rule.when)),
      button("Add an end", add(rule.until)),
      make("span", {}),
      button("Remove this rule", () => rules.splice(number, 1)),
    ),
  );
}

function draw() {
  const controls = () => [...list.querySelectorAll("select, input, button")];
  const focused = controls().indexOf(document.activeElement);
  list.replaceChildren(...rules.map(ruleBox));
  controls()[focused]?.focus();
}

function written({ when, verb, target, until }) {
  const joined = (word, conditions) => conditions.length && `${word} ${conditions.map((parts) => parts.join(" ")).join(" and ")}`;
  return [joined("if", when), verb, target, joined("until", until)].filter(Boolean).join(" ");
}

function newRule() {
  const verb = menus.prefersFirst ? "prefer" : "then";
  return { when: verb === "then" ? [firstTest(menus.subjects[0])] : [], verb, target: menus[verb][0].name, until: [] };
}

export function edit(words, given, withNewRule, onSave) {
  rules = withNewRule || !given.length ? [...given, newRule()] : given;
  save = onSave;
  dialog.querySelector("blockquote").textContent = words;
  problem.textContent = "";
  draw();
  dialog.showModal();
}

dialog.querySelector(".add").onclick = () => (rules.push(newRule()), draw());
dialog.querySelector(".cancel").onclick = () => dialog.close();
dialog.querySelector("form").onsubmit = (event) => {
  event.preventDefault();
  save(rules.map(written)).then(
    () => dialog.close(),
    (error) => (problem.textContent = error.message),
  );
};
