/** The colours that a camp may take, after Okabe and Ito. Each reads on light and on dark. */
export const campColours = [
  { name: "Blue", value: "#0072b2" },
  { name: "Orange", value: "#e69f00" },
  { name: "Green", value: "#009e73" },
  { name: "Pink", value: "#cc79a7" },
  { name: "Red", value: "#d55e00" },
  { name: "Sky", value: "#56b4e9" },
  { name: "Olive", value: "#9a9420" },
];

export function campColour(index: number): string {
  return campColours[index]?.value ?? "grey";
}

const communityColours = 7;

export function communityClass(index: number): string {
  return index >= 0 && index < communityColours ? `community-${index}` : "community-rest";
}
