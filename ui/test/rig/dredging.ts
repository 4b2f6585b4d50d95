import type { Act } from "../../src/api/types";
import { type Cast, reading, type Sentence } from "./readings";

/** An invented bribery case, with money that passes through three hands. */
const cast: Cast = {
  "Paula Dresk": "Person",
  "Viktor Lund": "Person",
  "Greta Holm": "Person",
  "Calder Dredging": "Organization",
  "Marlin Trust": "Organization",
  "Osprey Holdings": "Organization",
  "Calder Survey": "Organization",
  "Fraud Office": "Organization",
  "Canal Board": "Organization",
  "Case of Viktor Lund": "case",
  "Case of Paula Dresk": "case",
};

function step(party: string, act: Act, date: string, text: string): Sentence {
  return {
    text,
    claim: [party, "INVOLVED_IN", `Case of ${party}`],
    details: { role: "accused", act, date, matter: "bribery" },
  };
}

const dollars = (value: number, text: string) => ({ value, currency: "USD", text });

export const dredging = [
  reading(
    { name: "raid", title: "Dredger raided", date: "2018-02-01", outlet: "Canal Courier" },
    cast,
    [
      step("Viktor Lund", "arrested", "2018-01-30", "Viktor Lund was arrested for bribery."),
      {
        text: "Viktor Lund is the chairman of the Canal Board.",
        claim: ["Viktor Lund", "LEADS", "Canal Board"],
        details: { post: "chairman" },
      },
      {
        text: "Calder Dredging paid $2.4 million to Marlin Trust in 2016.",
        claim: ["Calder Dredging", "FUNDS", "Marlin Trust"],
        details: { act: "paid", amount: dollars(2_400_000, "$2.4 million"), date: "2016" },
      },
      {
        text: "Marlin Trust lent $900,000 to Osprey Holdings.",
        claim: ["Marlin Trust", "FUNDS", "Osprey Holdings"],
        details: { act: "lent", amount: dollars(900_000, "$900,000") },
      },
      {
        text: "Osprey Holdings gave Viktor Lund a bribe of $225,000, Greta Holm alleged.",
        claim: ["Osprey Holdings", "FUNDS", "Viktor Lund", "alleged", "Greta Holm"],
        details: { act: "bribed", amount: dollars(225_000, "$225,000") },
      },
      {
        text: "Paula Dresk owns 19.5 per cent of Calder Dredging.",
        claim: ["Paula Dresk", "OWNS", "Calder Dredging"],
        details: { share: 19.5 },
      },
    ],
  ),
  reading(
    { name: "charges", title: "Two charged", date: "2018-06-12", outlet: "Delta Times" },
    cast,
    [
      step("Viktor Lund", "charged", "2018-06-11", "Viktor Lund was charged with bribery."),
      step("Paula Dresk", "charged", "2018-06-11", "Paula Dresk was charged with bribery too."),
      step("Paula Dresk", "disputed", "2018-06-12", "Paula Dresk pleaded not guilty."),
      {
        text: "The Fraud Office brought the charge against Viktor Lund.",
        claim: ["Fraud Office", "PROSECUTES", "Viktor Lund"],
        details: { act: "charged", date: "2018-06-11" },
      },
      {
        text: "Greta Holm is a prosecutor at the Fraud Office.",
        claim: ["Greta Holm", "WORKS_FOR", "Fraud Office"],
        details: { post: "prosecutor" },
      },
      {
        text: "Calder Survey is a division of Calder Dredging.",
        claim: ["Calder Survey", "PART_OF", "Calder Dredging"],
      },
      {
        text: "Calder Survey defrauded the Canal Board of $70,000.",
        claim: ["Calder Survey", "DEFRAUDED", "Canal Board"],
        details: { amount: dollars(70_000, "$70,000") },
      },
    ],
  ),
  reading(
    { name: "verdict", title: "One guilty, one free", date: "2019-03-05", outlet: "Delta Times" },
    cast,
    [
      step("Viktor Lund", "convicted", "2019-03-04", "A jury found Viktor Lund guilty."),
      step("Paula Dresk", "cleared", "2019-03-04", "It acquitted Paula Dresk."),
    ],
  ),
];
