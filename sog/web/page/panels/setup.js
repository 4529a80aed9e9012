// A new battle, with no file to write: ships, wind, level and optional rules.

import { form, labelled, select } from "../dialogs.js";
import { button, menu as buttons, h, heading, hint, row } from "../dom.js";
import { rosterMenu } from "../kit/roster.js";
import { termLabel, tr } from "../language.js";
import { orderButton } from "../orders.js";
import { kitMenu } from "../photo/kit.js";
import { complain } from "../server.js";
import { beginBattle } from "../shelf/begin.js";
import { state, update } from "../store.js";
import { BARE, redraft, settled } from "../table.js";

const MAIN_SWITCHES = ["level", "movement", "chits"];

/** @type {(changes: Partial<Draft>, how?: {refit: boolean}) => Promise<void>} */
const change = (changes, how) => redraft({ ...settled(), ...changes }, how);

export function setupPanel() {
  const { menu, handled } = state;
  if (!menu) return null;
  const { rules } = settled();
  /** @param {Draft} scenario */
  const start = (scenario) => () => redraft(scenario, { refit: true }).catch(complain);
  const others = Object.keys(menu.rules.switches).filter((name) => !MAIN_SWITCHES.includes(name));
  return [
    heading(tr("Start from")),
    row(
      Object.entries(menu.examples).map(([key, example]) =>
        button(example.title, start(example), { key }),
      ),
      button(tr("A bare table"), start(BARE)),
    ),
    heading(tr("Ships")),
    row(
      button(tr("Add a ship"), addShip),
      handled && [
        button(tr("Change {ship}", { ship: handled }), () => editShip(handled)),
        button(tr("Remove {ship}", { ship: handled }), () => remove(handled)),
      ],
      button(tr("Table and wind"), editTable, { key: "table" }),
    ),
    hint(tr("Drag a ship to place her. Touch one to turn, change or remove her.")),
    heading(tr("Rules")),
    MAIN_SWITCHES.map((name) => switchField(menu, name)),
    heading(tr("Optional rules")),
    optionsAllowed(menu, rules).map((option) => optionField(menu, option)),
    h(
      "details",
      { key: "switches" },
      h("summary", null, tr("Where tables differ")),
      others.map((name) => switchField(menu, name)),
    ),
    heading(tr("Your own kit")),
    row(buttons(kitMenu()), buttons(rosterMenu())),
  ];
}

export const beginButton = () =>
  orderButton(tr("Begin the battle"), () => beginBattle(settled()), { class: "primary next" });

/** @type {(menu: Got.Menu, rules: Sent.Rules) => Got.OptionOnOffer[]} */
function optionsAllowed(menu, rules) {
  const level = rules.level ?? menu.default_rules.level;
  return menu.rules.options.filter((option) => option.levels.includes(level));
}

/** @type {(menu: Got.Menu, rules: Sent.Rules) => Got.OptionOnOffer["name"][]} */
function optionsChosen(menu, rules) {
  const allowed = optionsAllowed(menu, rules).map((option) => option.name);
  const { optional = [] } = rules;
  return optional === "all" ? allowed : allowed.filter((name) => optional.includes(name));
}

/** @type {(menu: Got.Menu, changes: Sent.Rules) => void} */
function setRules(menu, changes) {
  const rules = { ...settled().rules, ...changes };
  change({ rules: { ...rules, optional: optionsChosen(menu, rules) } }).catch(complain);
}

/** @type {(menu: Got.Menu, name: string) => HTMLElement} */
function switchField(menu, name) {
  const choices = Object.entries(menu.rules.switches[name]).map(([value, meaning]) => {
    if (name !== "level") return [value, meaning];
    return [value, tr("{level}: {meaning}", { level: termLabel("level", value), meaning })];
  });
  const onchange = (event) => setRules(menu, { [name]: event.target.value });
  return labelled(
    termLabel("switch", name),
    select(choices, settled().rules[name], { onchange }),
    name,
  );
}

/** @type {(menu: Got.Menu, option: Got.OptionOnOffer) => HTMLElement} */
function optionField(menu, { name, text }) {
  const chosen = optionsChosen(menu, settled().rules);
  const checked = chosen.includes(name);
  const others = chosen.filter((each) => each !== name);
  const onchange = () => setRules(menu, { optional: checked ? others : [...others, name] });
  const label = [h("b", null, termLabel("option", name)), h("small", null, text)];
  return labelled(label, h("input", { type: "checkbox", checked, onchange }), name);
}

/** Those of the roster that are not on the table yet. */
function ownShipsLeft() {
  const taken = settled().ship.map((ship) => ship.name.toLowerCase());
  return (state.menu?.ships ?? []).filter((name) => !taken.includes(name.toLowerCase()));
}

/** @type {(ship: Partial<Sent.Entrant>) => Field} */
function classField(ship) {
  const { classes = [], ships = [], default_class: usual = "" } = state.menu ?? {};
  const field = { name: "class", label: tr("Class") };
  if (ships.length === 0) return { ...field, choices: classes, value: ship.class ?? usual };
  const herOwn = ["", tr("Her own, else {usual}", { usual })];
  return { ...field, choices: [herOwn, ...classes], value: ship.class ?? "" };
}

/** @type {(ship: Partial<Sent.Entrant>) => Field[]} */
const shipFields = (ship) => [
  {
    name: "name",
    label: tr("Name"),
    value: ship.name,
    needed: true,
    suggested: ownShipsLeft(),
    example: ownShipsLeft().length > 0 ? tr("Pick or type a name") : "",
  },
  { name: "fleet", label: tr("Fleet"), value: ship.fleet, needed: true },
  classField(ship),
  { name: "player", label: tr("Player"), value: ship.player, example: tr("else the fleet's name") },
  { name: "arrives", label: tr("Arrives on turn"), value: ship.arrives ?? 1 },
];

const tidy = (given) => ({
  ...given,
  name: given.name.trim().replace(/\s+/g, " ").normalize(),
  class: given.class || null,
  player: given.player.trim() || null,
});

export function addShip() {
  const ships = settled().ship;
  const n = ships.length;
  const fleet = ships.at(-2)?.fleet ?? (n === 0 ? tr("British") : tr("French"));
  // A browser suggests only the names that match what the field holds.
  const name = ownShipsLeft().length > 0 ? "" : tr("Ship {number}", { number: n + 1 });
  const usual = { name, fleet };
  const berth = { x: 300 + 150 * (n % 4), y: 300 + 110 * Math.floor(n / 4), heading: 0 };
  form(tr("Add a ship"), shipFields(usual), tr("Add"), async (given) => {
    await change({ ship: [...ships, { ...berth, ...tidy(given) }] }, { refit: true });
    update({ handled: tidy(given).name });
  });
}

function editShip(name) {
  const ships = settled().ship;
  const old = ships.find((ship) => ship.name === name);
  form(name, shipFields(old ?? {}), tr("Change"), (given) =>
    change({ ship: ships.map((ship) => (ship === old ? { ...ship, ...tidy(given) } : ship)) }),
  );
}

function remove(name) {
  change({ ship: settled().ship.filter((ship) => ship.name !== name) }).catch(complain);
}

function editTable() {
  const { table, title } = settled();
  const points = [tr("N"), tr("NE"), tr("E"), tr("SE"), tr("S"), tr("SW"), tr("W"), tr("NW")];
  const winds = points.map((point, n) => [n * 45, point]);
  const fields = [
    { name: "title", label: tr("Title"), value: title },
    {
      name: "width",
      label: tr("Width"),
      value: table.width,
      example: tr("980 or 98 cm"),
      needed: true,
    },
    { name: "height", label: tr("Height"), value: table.height, needed: true },
    { name: "wind", label: tr("Wind from"), choices: winds, value: Number(table.wind) },
  ];
  form(tr("Table and wind"), fields, tr("Change"), ({ title, ...mat }) =>
    change({ title: title.trim() || null, table: { ...table, ...mat } }),
  );
}
