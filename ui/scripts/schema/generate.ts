import openapiTS, { astToString } from "openapi-typescript";

const description = new URL("../../../server/openapi.json", import.meta.url);

/** The API's types, as the source of src/api/schema.d.ts. */
export async function schemaSource(): Promise<string> {
  const types = await openapiTS(description, { defaultNonNullable: false });
  return `// Made from server/openapi.json by "npm run build". Do not edit.\n\n${astToString(types)}`;
}
