/** Short names for the types that are generated from server/openapi. */
import type { components, operations } from "./schema";

type Schemas = components["schemas"];
type Json<T> = T extends { content: { "application/json": infer Shape } } ? Shape : never;

export type Operation = keyof operations;
export type Answer<Id extends Operation> = Json<
  operations[Id]["responses"][Extract<keyof operations[Id]["responses"], 200 | 201>]
>;
export type Body<Id extends Operation> = Json<operations[Id]["requestBody"]>;

export type Act = Schemas["Act"];
export type Appearance = Schemas["Appearance"];
export type Case = Schemas["Case"];
export type CaseStep = Schemas["CaseStep"];
export type Dispute = Schemas["Dispute"];
export type Family = Schemas["Family"];
export type Money = Schemas["Money"];
export type MoneyKind = Schemas["MoneyKind"];
export type Picture = Schemas["Picture"];
export type PictureLine = Schemas["PictureLine"];
export type Story = Schemas["Story"];
export type Sum = Schemas["Sum"];
export type Analysis = Schemas["Analysis"];
export type Article = Schemas["Article"];
export type Claim = Schemas["Claim"];
export type Decision = Schemas["Decision"];
export type DecisionRequest = Schemas["DecisionRequest"];
export type Document = Schemas["Document"];
export type Drawing = Schemas["Drawing"];
export type End = Schemas["End"];
export type Entity = Schemas["Entity"];
export type EntityType = Schemas["EntityType"];
export type Filter = Schemas["Filter"];
export type Link = Schemas["Link"];
export type Note = Schemas["Note"];
export type Path = Schemas["Path"];
export type Predicate = Schemas["Predicate"];
export type SavedView = Schemas["View"];
export type Skip = Schemas["Skip"];
export type Span = Schemas["Span"];
export type Stance = Schemas["Stance"];
export type Status = Schemas["Status"];
export type Subgraph = Schemas["Subgraph"];

export type Community = Analysis["communities"][number];
export type CypherResult = Answer<"cypher">;
export type ExportRequest = Body<"export">;
export type Hit = Answer<"searchText">["hits"][number];
export type Mention = Article["mentions"][number];
export type Merge = Answer<"entity">["merges"][number];
export type Suggestion = Answer<"suggestions">["items"][number];
export type Upload = Answer<"upload">;
export type UploadOptions = Omit<operations["upload"]["parameters"]["query"], "name">;
export type Together = NonNullable<Drawing["together"]>[number];
