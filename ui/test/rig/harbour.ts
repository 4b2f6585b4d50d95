import { type Cast, reading, type Sentence } from "./readings";

/** A small invented affair, with a link of every status. */
export const hostileName = "<img src=x onerror=alert(1)> Holdings";
export const hostileQuote = `🚢 ${hostileName} supplies Norvik Shipping with <b>fuel</b> &amp; "rope".`;

export const cast: Cast = {
  "Ana Ruiz": "Person",
  "Tomas Eide": "Person",
  "Ingrid Solheim": "Person",
  "Mehmet Öztürk": "Person",
  "Dariusz Wolanski": "Person",
  "Norvik Shipping": "Organization",
  "Harbour Party": "Organization",
  "Quay Militia": "Organization",
  "Lantern Bank": "Organization",
  "Dockers Union": "Organization",
  [hostileName]: "Organization",
  Kenya: "Place",
  "two port officials": "Group",
};

const scoop: Sentence[] = [
  {
    text: "Ana Ruiz is the chief executive of Norvik Shipping.",
    claim: ["Ana Ruiz", "LEADS", "Norvik Shipping"],
    details: { post: "chief executive" },
  },
  {
    text: "Norvik Shipping funds the Harbour Party, two port officials said.",
    claim: ["Norvik Shipping", "FUNDS", "Harbour Party", "reported", "two port officials"],
  },
  {
    text: "Ana Ruiz denied that Norvik Shipping gives money to the Harbour Party.",
    claim: ["Norvik Shipping", "FUNDS", "Harbour Party", "denied", "Ana Ruiz"],
  },
  {
    text: "Tomas Eide has led the Harbour Party since the dock strike.",
    claim: ["Tomas Eide", "LEADS", "Harbour Party"],
  },
  {
    text: "The Harbour Party allegedly arms the Quay Militia.",
    claim: ["Harbour Party", "ARMS", "Quay Militia", "alleged"],
  },
  {
    text: "Tomas Eide met Ingrid Solheim in March 2019.",
    claim: ["Tomas Eide", "MET", "Ingrid Solheim"],
    details: { date: "2019-03" },
  },
];

export const harbour = [
  reading(
    {
      name: "scoop",
      title: "Shipper said to fund party",
      date: "2021-05-03",
      outlet: "Coast Herald",
      url: "https://example.com/scoop",
    },
    cast,
    scoop,
  ),
  reading(
    { name: "copy", title: "Party money questioned", date: "2021-05-04", outlet: "Inland Post" },
    cast,
    [...scoop, { text: "Ana Ruiz visited Kenya.", claim: ["Ana Ruiz", "VISITED", "Kenya"] }],
  ),
  reading(
    {
      name: "audit",
      title: "What the audit found",
      date: "2021-09-20",
      outlet: "Ledger Weekly",
      url: "javascript:alert(1)",
    },
    cast,
    [
      {
        text: "Accounts show that Norvik Shipping paid the Harbour Party, according to Ingrid Solheim.",
        claim: ["Norvik Shipping", "FUNDS", "Harbour Party", "reported", "Ingrid Solheim"],
      },
      {
        text: "Ingrid Solheim audits the books at Lantern Bank.",
        claim: ["Ingrid Solheim", "WORKS_FOR", "Lantern Bank"],
      },
      {
        text: "Lantern Bank denied that it lends to the Quay Militia.",
        claim: ["Lantern Bank", "FUNDS", "Quay Militia", "denied", "Lantern Bank"],
      },
      {
        text: "The Quay Militia killed Mehmet Öztürk on 2 June 2021, two port officials said.",
        claim: ["Quay Militia", "KILLED", "Mehmet Öztürk", "reported", "two port officials"],
        details: { date: "2021-06-02" },
      },
      {
        text: "Mehmet Öztürk belonged to the Dockers Union.",
        claim: ["Mehmet Öztürk", "MEMBER_OF", "Dockers Union"],
      },
      {
        text: "Dariusz Wolanski founded the Dockers Union in 2015.",
        claim: ["Dariusz Wolanski", "FOUNDED", "Dockers Union"],
        details: { date: "2015" },
      },
      {
        text: "Dariusz Wolanski travelled to Kenya.",
        claim: ["Dariusz Wolanski", "VISITED", "Kenya"],
      },
      {
        text: "The Dockers Union may have views on Lantern Bank.",
        claim: ["Dockers Union", "OPPOSES", "Lantern Bank", "alleged"],
        details: { confidence: 0.3 },
      },
      { text: hostileQuote, claim: [hostileName, "SUPPLIES", "Norvik Shipping"] },
    ],
  ),
];
