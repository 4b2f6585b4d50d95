// Made from server/openapi.json by "npm run build". Do not edit.

export interface paths {
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Answers once the store is open. It needs no token. */
        get: operations["health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This description. */
        get: operations["openapi"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/info": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What this server is and can do. */
        get: operations["info"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/vocabulary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What the graph can say. */
        get: operations["vocabulary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Counts, and the progress of reading. Cheap enough to poll. */
        get: operations["status"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/outlets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The outlets, with their counts of documents. */
        get: operations["outlets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Entities by name or alias, best first. */
        get: operations["search"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/search/text": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Articles that hold all the words, best first. */
        get: operations["searchText"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The first screen. total counts all entities. */
        get: operations["overview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/entities": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Entities by rank. */
        get: operations["listEntities"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/entities/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An entity, and why its names are one. A merged-away id gives the survivor. */
        get: operations["entity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/entities/{id}/neighbours": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An entity's links, strongest first. It is entities[0]; total counts its links. */
        get: operations["neighbours"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/subgraph": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Some entities and all links among them. Unknown ids are left out. */
        post: operations["subgraph"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Links, strongest first.
         * @description status=contested lists the contested links; source=ID lists what one source claims.
         */
        get: operations["links"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/links/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A link with a page of its claims: denials first, rejected ones marked. total counts its claims. */
        get: operations["link"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/evidence": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every link between two entities, each with its claims as /links/{id} gives them. total counts the claims. */
        get: operations["evidence"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sources": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Entities by how many claims they are the source of. */
        get: operations["sources"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/single-sourced": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Links that rest on one unnamed source. */
        get: operations["singleSourced"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rejected": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Links with rejected claims. */
        get: operations["rejected"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/paths": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The best paths between two entities, best first. */
        get: operations["paths"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/shared": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A selection, then the neighbours that two or more of it share, the most shared first. total counts those neighbours. */
        post: operations["shared"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/analysis": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Importance, brokers and communities. Links that are only denied do not count. */
        post: operations["analysis"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Events and dated links, by date. */
        post: operations["timeline"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/documents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Articles, newest first. */
        get: operations["listDocuments"];
        put?: never;
        /**
         * Reads one file into the store, and answers when it is stored.
         * @description The body is the file, of any content type. A file that cannot be read still gives 200, with the cause in skipped. /status shows the progress.
         */
        post: operations["upload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/documents/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An article with its text, mentions and claims. */
        get: operations["article"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/skipped": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What could not be read, and why. */
        get: operations["skipped"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/decisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The log of decisions, newest first. */
        get: operations["listDecisions"];
        put?: never;
        /** Records a decision and applies it. */
        post: operations["decide"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/decisions/{id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Undoes a decision; 0 is the latest in force. Undoing an undo is redo. */
        post: operations["undo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/aliases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Applies an alias file as one decision. */
        post: operations["importAliases"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/suggestions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The review queue: pairs that may be one. Answer with merge or not-same. */
        get: operations["suggestions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The analyst's notes. Add one as a decision. */
        get: operations["notes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/views": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The saved views. */
        get: operations["listViews"];
        put?: never;
        /** Saves a view, in place of any with its name. */
        post: operations["saveView"];
        /** Deletes a saved view. */
        delete: operations["deleteView"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A file of the graph or of part of it, named in Content-Disposition. */
        post: operations["export"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cypher/view": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A Cypher query that returns some entities and the links among them. It works on either store. */
        post: operations["viewCypher"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cypher": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Runs a read-only Cypher query, on Neo4j alone. */
        post: operations["cypher"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Error: {
            error: string;
        };
        /** @enum {string} */
        EntityType: "Person" | "Organization" | "Place" | "Group" | "Event";
        /** @enum {string} */
        Predicate: "LEADS" | "WORKS_FOR" | "MEMBER_OF" | "FOUNDED" | "OWNS" | "PART_OF" | "LOCATED_IN" | "FROM" | "FAMILY_OF" | "STUDIED_AT" | "FUNDS" | "TRAINS" | "ARMS" | "SUPPLIES" | "SUPPORTS" | "COOPERATES_WITH" | "MET" | "SPOKE_TO" | "VISITED" | "ACCUSES" | "OPPOSES" | "PRESSURES" | "SANCTIONS" | "PROSECUTES" | "ATTACKED" | "KILLED" | "INVOLVED_IN" | "RELATED_TO";
        /** @enum {string} */
        Stance: "stated" | "reported" | "alleged" | "denied";
        /** @enum {string} */
        Status: "stated" | "reported" | "alleged" | "contested" | "denied";
        /** @description A range of Unicode code points. */
        Span: {
            start: number;
            end: number;
        };
        Entity: {
            id: string;
            type: components["schemas"]["EntityType"];
            name: string;
            aliases: string[];
            /** @description country or outlet for a hub; the kind of happening for an Event. */
            kind?: string;
            date?: string;
            documents: number;
            mentions: number;
            links: number;
            /** @description How many claims it is the source of. */
            said: number;
            /** @description Higher matters more. Hubs are marked down. */
            rank: number;
            hidden?: boolean;
        };
        Document: {
            id: string;
            name: string;
            title: string;
            date: string;
            outlet: string;
            author?: string;
            url: string;
        };
        /** @description All claims with one subject, predicate and object. */
        Link: {
            id: string;
            subject: string;
            predicate: components["schemas"]["Predicate"];
            object: string;
            /** @description The analyst's wording of a RELATED_TO link. */
            phrase?: string;
            /**
             * @description Empty when every claim is rejected.
             * @enum {string}
             */
            status: "stated" | "reported" | "alleged" | "contested" | "denied" | "";
            /** @description Independent reports that assert it. */
            origins: number;
            denialOrigins: number;
            /** @description Articles that assert it, copies too. */
            documents: number;
            stances: {
                [key: string]: number;
            };
            confidence: number;
            confirmed: boolean;
            former?: boolean;
            post?: string;
            role?: string;
            first?: string;
            last?: string;
            /** @description The earliest date that a claim's own sentence gives. */
            date?: string;
            sources?: string[];
            deniers?: string[];
            quotes?: string[];
            denialQuotes?: string[];
            weight: number;
            /** @description Claims that the filter left out. */
            omitted?: number;
            claims?: components["schemas"]["Claim"][];
        };
        Claim: {
            id: string;
            link: string;
            subject: string;
            predicate: components["schemas"]["Predicate"];
            object: string;
            phrase?: string;
            /** @description A document's id, or analyst. */
            document: string;
            quote: string;
            /** @description Where the quote starts in the document's text. */
            start: number;
            end: number;
            subjectSpan?: components["schemas"]["Span"];
            objectSpan?: components["schemas"]["Span"];
            stance: components["schemas"]["Stance"];
            source: string | null;
            /** @description What this document calls the source. */
            sourceWords?: string;
            confidence: number;
            former?: boolean;
            post?: string;
            role?: string;
            date?: string;
            published?: string;
            outlet?: string;
            /** @enum {string} */
            review?: "confirmed" | "rejected" | "added";
            decision?: number;
            note?: string;
            /** @description Shared by all copies of one text. */
            report: string;
            /** @description The outlet that the document credits. */
            credit?: string;
            /** @description Shared by a link's claims that go back to one report. */
            origin?: string;
            /** @description The document that this one repeats. */
            repeats?: string;
        };
        /** @description Both ends of every link are in entities. */
        Subgraph: {
            entities: components["schemas"]["Entity"][];
            links: components["schemas"]["Link"][];
            /** @description What the claims cite. */
            documents?: components["schemas"]["Document"][];
            /** @description The claims' sources that are not in entities. */
            sources?: components["schemas"]["Entity"][];
            /** @description How many there are before paging and filters; each route says of what. */
            total: number;
            /** @description The cursor of the next page. Absent on the last. */
            next?: string;
        };
        Drawing: {
            entities: components["schemas"]["Entity"][];
            links: components["schemas"]["Link"][];
            /** @description What the claims cite. */
            documents?: components["schemas"]["Document"][];
            /** @description The claims' sources that are not in entities. */
            sources?: components["schemas"]["Entity"][];
            /** @description How many there are before paging and filters; each route says of what. */
            total: number;
            /** @description The cursor of the next page. Absent on the last. */
            next?: string;
            /** @description Today's id for each id asked for that was merged away. */
            redirects: {
                [key: string]: string;
            };
            /** @description Pairs named in the same articles. They are not claims. */
            together?: {
                a: string;
                b: string;
                documents: number;
            }[];
        };
        /** @description The filter parameters as a JSON object. */
        Filter: {
            types?: components["schemas"]["EntityType"][];
            predicates?: components["schemas"]["Predicate"][];
            stances?: components["schemas"]["Stance"][];
            statuses?: components["schemas"]["Status"][];
            confidence?: number;
            origins?: number;
            sources?: string[];
            outlets?: string[];
            from?: string;
            to?: string;
        };
        /** @description links[i] joins entities[i] and entities[i+1], in either direction. */
        Path: {
            entities: components["schemas"]["Entity"][];
            links: components["schemas"]["Link"][];
            documents?: components["schemas"]["Document"][];
            sources?: components["schemas"]["Entity"][];
        };
        Score: {
            entity: string;
            score: number;
        };
        Analysis: {
            /** @description The entities analysed. */
            entities: components["schemas"]["Entity"][];
            /** @description PageRank, best first, the best being 1. */
            importance: components["schemas"]["Score"][];
            /** @description Share of shortest paths that run through the entity, best first. */
            brokers: components["schemas"]["Score"][];
            /** @description Largest first. An entity without links is in none. */
            communities: {
                name: string;
                /** @description The most important first. */
                members: string[];
            }[];
            /** @description Entities in the store. */
            total: number;
        };
        Article: {
            id: string;
            name: string;
            title: string;
            date: string;
            outlet: string;
            author?: string;
            url: string;
            text?: string;
            model: string;
            mentions: {
                start: number;
                end: number;
                type: components["schemas"]["EntityType"];
                /** @enum {string} */
                kind: "name" | "nationality" | "reference";
                entity: string;
            }[];
            entities: components["schemas"]["Entity"][];
            claims: components["schemas"]["Claim"][];
            copies: components["schemas"]["Document"][];
            removed?: boolean;
        };
        Skip: {
            input: string;
            place?: string;
            cause: string;
        };
        /** @description What is being read now. */
        Progress: {
            running: boolean;
            done: number;
            total: number;
        };
        /** @description An entity by id, or any thing by name and type. */
        End: {
            id?: string;
            name?: string;
            type?: components["schemas"]["EntityType"];
        };
        DecisionRequest: {
            /** @enum {string} */
            kind: "merge" | "split" | "not-same" | "rename" | "retype" | "hide" | "confirm" | "reject" | "correct" | "add-link" | "remove-document" | "note";
            reason?: string;
            /** @description merge: the survivor, then the others; not-same: two; split, rename, retype, hide, note: one. */
            entities?: string[];
            /** @description split: the aliases that leave. */
            names?: string[];
            /** @description split: the documents whose mentions leave; remove-document; note; add-link: the one quoted. */
            documents?: string[];
            /** @description confirm, reject, note. */
            link?: string;
            /** @description confirm, reject, correct. */
            claim?: string;
            name?: string;
            type?: components["schemas"]["EntityType"];
            note?: string;
            subject?: components["schemas"]["End"];
            object?: components["schemas"]["End"];
            source?: components["schemas"]["End"];
            /** @description correct: credit nobody. */
            noSource?: boolean;
            predicate?: components["schemas"]["Predicate"];
            stance?: components["schemas"]["Stance"];
            phrase?: string;
            date?: string;
            start?: number;
            end?: number;
        };
        Decision: {
            id: number;
            /** Format: date-time */
            time: string;
            /** @enum {string} */
            kind: "merge" | "split" | "not-same" | "rename" | "retype" | "hide" | "confirm" | "reject" | "correct" | "add-link" | "remove-document" | "note" | "aliases" | "undo";
            summary: string;
            reason?: string;
            undone: boolean;
            undoes?: number;
            name?: string;
            type?: components["schemas"]["EntityType"];
            note?: string;
            documents?: string[];
            names?: Record<string, never>[][];
            claims?: Record<string, never>[];
            added?: Record<string, never>;
        };
        Note: {
            /** @description Undo it to delete the note. */
            decision: number;
            /** Format: date-time */
            time: string;
            text: string;
            entity?: string;
            link?: string;
            document?: string;
        };
        View: {
            name: string;
            entities: string[];
            filter?: components["schemas"]["Filter"];
            /** @description x and y by entity id. */
            positions?: {
                [key: string]: number[];
            };
            note?: string;
            /** @description Any JSON; the explorer's own. */
            state?: unknown;
            /** Format: date-time */
            saved?: string;
        };
    };
    responses: {
        /** @description 400 bad request, 401 no token, 403 read-only or another site, 404 not found, 413 too large, 503 out of time. */
        Error: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
    };
    parameters: {
        id: string;
        /** @description Both ends have one of these types. */
        type: components["schemas"]["EntityType"][];
        predicate: components["schemas"]["Predicate"][];
        /** @description The link has a claim of one of these stances. */
        stance: components["schemas"]["Stance"][];
        status: components["schemas"]["Status"][];
        /** @description The least confidence that counts. */
        confidence: number;
        /** @description The least number of independent reports. */
        origins: number;
        /** @description Only claims credited to these entity ids. */
        source: string[];
        outlet: string[];
        /** @description Only claims from this date on. */
        since: string;
        /** @description Only claims up to this date. */
        until: string;
        /** @description Fill each link's claims, with their documents and sources. */
        evidence: boolean;
        /** @description The next of the page before. */
        cursor: string;
        limit: number;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    openapi: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Error"];
        };
    };
    info: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        version: string;
                        /** @enum {string} */
                        store: "sqlite" | "neo4j";
                        readOnly: boolean;
                        /** @description Whether POST /cypher works. */
                        cypher: boolean;
                        /** @description The export formats. */
                        formats: string[];
                        /** @description Bytes. */
                        maxUpload: number;
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    vocabulary: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        types: components["schemas"]["EntityType"][];
                        predicates: {
                            name: components["schemas"]["Predicate"];
                            phrase: string;
                            symmetric: boolean;
                            subjects: components["schemas"]["EntityType"][];
                            objects: components["schemas"]["EntityType"][];
                        }[];
                        stances: components["schemas"]["Stance"][];
                        statuses: components["schemas"]["Status"][];
                        defaultConfidence: number;
                        lowestConfidence: number;
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    status: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        documents: number;
                        entities: number;
                        links: number;
                        claims: number;
                        contested: number;
                        decisions: number;
                        suggestions: number;
                        skipped: number;
                        types: {
                            [key: string]: number;
                        };
                        predicates: {
                            [key: string]: number;
                        };
                        /** @description Grows with each change to the store. */
                        revision: number;
                        reading: components["schemas"]["Progress"];
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    outlets: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            name: string;
                            count: number;
                        }[];
                        /** @description The cursor of the next page. Absent on the last. */
                        next?: string;
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    search: {
        parameters: {
            query: {
                /** @description Prefixes, missing accents and slips match. */
                q: string;
                type?: components["schemas"]["EntityType"][];
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        entities: components["schemas"]["Entity"][];
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    searchText: {
        parameters: {
            query: {
                q: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        hits: {
                            document: components["schemas"]["Document"];
                            snippet: string;
                            /** @description Where the snippet starts in the text. */
                            start: number;
                            end: number;
                            /** @description Within the snippet. */
                            matches: components["schemas"]["Span"][];
                        }[];
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    overview: {
        parameters: {
            query?: {
                limit?: number;
                /** @description Both ends have one of these types. */
                type?: components["parameters"]["type"];
                predicate?: components["parameters"]["predicate"];
                /** @description The link has a claim of one of these stances. */
                stance?: components["parameters"]["stance"];
                status?: components["parameters"]["status"];
                /** @description The least confidence that counts. */
                confidence?: components["parameters"]["confidence"];
                /** @description The least number of independent reports. */
                origins?: components["parameters"]["origins"];
                /** @description Only claims credited to these entity ids. */
                source?: components["parameters"]["source"];
                outlet?: components["parameters"]["outlet"];
                /** @description Only claims from this date on. */
                since?: components["parameters"]["since"];
                /** @description Only claims up to this date. */
                until?: components["parameters"]["until"];
                /** @description Fill each link's claims, with their documents and sources. */
                evidence?: components["parameters"]["evidence"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subgraph"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    listEntities: {
        parameters: {
            query?: {
                type?: components["schemas"]["EntityType"][];
                /** @description The next of the page before. */
                cursor?: components["parameters"]["cursor"];
                limit?: components["parameters"]["limit"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Entity"][];
                        /** @description The cursor of the next page. Absent on the last. */
                        next?: string;
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    entity: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        entity: components["schemas"]["Entity"];
                        merges: {
                            name: string;
                            with: string;
                            reason: string;
                            documents: number;
                        }[];
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    neighbours: {
        parameters: {
            query?: {
                /** @description The next of the page before. */
                cursor?: components["parameters"]["cursor"];
                limit?: components["parameters"]["limit"];
                /** @description Both ends have one of these types. */
                type?: components["parameters"]["type"];
                predicate?: components["parameters"]["predicate"];
                /** @description The link has a claim of one of these stances. */
                stance?: components["parameters"]["stance"];
                status?: components["parameters"]["status"];
                /** @description The least confidence that counts. */
                confidence?: components["parameters"]["confidence"];
                /** @description The least number of independent reports. */
                origins?: components["parameters"]["origins"];
                /** @description Only claims credited to these entity ids. */
                source?: components["parameters"]["source"];
                outlet?: components["parameters"]["outlet"];
                /** @description Only claims from this date on. */
                since?: components["parameters"]["since"];
                /** @description Only claims up to this date. */
                until?: components["parameters"]["until"];
                /** @description Fill each link's claims, with their documents and sources. */
                evidence?: components["parameters"]["evidence"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subgraph"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    subgraph: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    entities: string[];
                    filter?: components["schemas"]["Filter"];
                    /** @description Fill each link's claims, with their documents and sources. */
                    evidence?: boolean;
                    /** @description Add the pairs that are mentioned together. */
                    together?: boolean;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Drawing"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    links: {
        parameters: {
            query?: {
                /** @description The next of the page before. */
                cursor?: components["parameters"]["cursor"];
                limit?: components["parameters"]["limit"];
                /** @description Both ends have one of these types. */
                type?: components["parameters"]["type"];
                predicate?: components["parameters"]["predicate"];
                /** @description The link has a claim of one of these stances. */
                stance?: components["parameters"]["stance"];
                status?: components["parameters"]["status"];
                /** @description The least confidence that counts. */
                confidence?: components["parameters"]["confidence"];
                /** @description The least number of independent reports. */
                origins?: components["parameters"]["origins"];
                /** @description Only claims credited to these entity ids. */
                source?: components["parameters"]["source"];
                outlet?: components["parameters"]["outlet"];
                /** @description Only claims from this date on. */
                since?: components["parameters"]["since"];
                /** @description Only claims up to this date. */
                until?: components["parameters"]["until"];
                /** @description Fill each link's claims, with their documents and sources. */
                evidence?: components["parameters"]["evidence"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subgraph"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    link: {
        parameters: {
            query?: {
                /** @description The next of the page before. */
                cursor?: components["parameters"]["cursor"];
                limit?: components["parameters"]["limit"];
                /** @description Both ends have one of these types. */
                type?: components["parameters"]["type"];
                predicate?: components["parameters"]["predicate"];
                /** @description The link has a claim of one of these stances. */
                stance?: components["parameters"]["stance"];
                status?: components["parameters"]["status"];
                /** @description The least confidence that counts. */
                confidence?: components["parameters"]["confidence"];
                /** @description The least number of independent reports. */
                origins?: components["parameters"]["origins"];
                /** @description Only claims credited to these entity ids. */
                source?: components["parameters"]["source"];
                outlet?: components["parameters"]["outlet"];
                /** @description Only claims from this date on. */
                since?: components["parameters"]["since"];
                /** @description Only claims up to this date. */
                until?: components["parameters"]["until"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subgraph"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    evidence: {
        parameters: {
            query: {
                a: string;
                b: string;
                /** @description Claims for each link. */
                limit?: number;
                /** @description Both ends have one of these types. */
                type?: components["parameters"]["type"];
                predicate?: components["parameters"]["predicate"];
                /** @description The link has a claim of one of these stances. */
                stance?: components["parameters"]["stance"];
                status?: components["parameters"]["status"];
                /** @description The least confidence that counts. */
                confidence?: components["parameters"]["confidence"];
                /** @description The least number of independent reports. */
                origins?: components["parameters"]["origins"];
                /** @description Only claims credited to these entity ids. */
                source?: components["parameters"]["source"];
                outlet?: components["parameters"]["outlet"];
                /** @description Only claims from this date on. */
                since?: components["parameters"]["since"];
                /** @description Only claims up to this date. */
                until?: components["parameters"]["until"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subgraph"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    sources: {
        parameters: {
            query?: {
                /** @description The next of the page before. */
                cursor?: components["parameters"]["cursor"];
                limit?: components["parameters"]["limit"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Entity"][];
                        /** @description The cursor of the next page. Absent on the last. */
                        next?: string;
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    singleSourced: {
        parameters: {
            query?: {
                /** @description The next of the page before. */
                cursor?: components["parameters"]["cursor"];
                limit?: components["parameters"]["limit"];
                /** @description Both ends have one of these types. */
                type?: components["parameters"]["type"];
                predicate?: components["parameters"]["predicate"];
                /** @description The link has a claim of one of these stances. */
                stance?: components["parameters"]["stance"];
                status?: components["parameters"]["status"];
                /** @description The least confidence that counts. */
                confidence?: components["parameters"]["confidence"];
                /** @description The least number of independent reports. */
                origins?: components["parameters"]["origins"];
                /** @description Only claims credited to these entity ids. */
                source?: components["parameters"]["source"];
                outlet?: components["parameters"]["outlet"];
                /** @description Only claims from this date on. */
                since?: components["parameters"]["since"];
                /** @description Only claims up to this date. */
                until?: components["parameters"]["until"];
                /** @description Fill each link's claims, with their documents and sources. */
                evidence?: components["parameters"]["evidence"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subgraph"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    rejected: {
        parameters: {
            query?: {
                /** @description The next of the page before. */
                cursor?: components["parameters"]["cursor"];
                limit?: components["parameters"]["limit"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subgraph"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    paths: {
        parameters: {
            query: {
                /** @description An id or a name. */
                from: string;
                /** @description An id or a name. */
                to: string;
                /** @description The most steps. */
                depth?: number;
                limit?: number;
                /** @description Also go through countries and outlets. */
                hubs?: boolean;
                /** @description Also cross links that are only denied. */
                denied?: boolean;
                /** @description Both ends have one of these types. */
                type?: components["parameters"]["type"];
                predicate?: components["parameters"]["predicate"];
                /** @description The link has a claim of one of these stances. */
                stance?: components["parameters"]["stance"];
                status?: components["parameters"]["status"];
                /** @description The least confidence that counts. */
                confidence?: components["parameters"]["confidence"];
                /** @description The least number of independent reports. */
                origins?: components["parameters"]["origins"];
                /** @description Only claims credited to these entity ids. */
                source?: components["parameters"]["source"];
                outlet?: components["parameters"]["outlet"];
                /** @description Only claims from this date on. */
                since?: components["parameters"]["since"];
                /** @description Only claims up to this date. */
                until?: components["parameters"]["until"];
                /** @description Fill each link's claims, with their documents and sources. */
                evidence?: components["parameters"]["evidence"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        paths: components["schemas"]["Path"][];
                        /** @description False when the search met so many links that it followed only the strongest. */
                        complete: boolean;
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    shared: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    entities: string[];
                    filter?: components["schemas"]["Filter"];
                    /** @default 50 */
                    limit?: number;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subgraph"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    analysis: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Without it, the 1,000 entities of highest rank. */
                    entities?: string[];
                    filter?: components["schemas"]["Filter"];
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Analysis"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    timeline: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Without it, the whole graph. */
                    entities?: string[];
                    filter?: components["schemas"]["Filter"];
                    /** @default 500 */
                    limit?: number;
                    /** @description Fill each link's claims, with their documents and sources. */
                    evidence?: boolean;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subgraph"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    listDocuments: {
        parameters: {
            query?: {
                /** @description Only those that mention this entity. */
                entity?: string;
                /** @description The next of the page before. */
                cursor?: components["parameters"]["cursor"];
                limit?: components["parameters"]["limit"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Document"][];
                        /** @description The cursor of the next page. Absent on the last. */
                        next?: string;
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    upload: {
        parameters: {
            query: {
                /** @description The file's name. */
                name: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        added: number;
                        replaced: number;
                        unchanged: number;
                        removed: number;
                        skipped: components["schemas"]["Skip"][];
                        warnings: components["schemas"]["Skip"][];
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    article: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Article"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    skipped: {
        parameters: {
            query?: {
                /** @description The next of the page before. */
                cursor?: components["parameters"]["cursor"];
                limit?: components["parameters"]["limit"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Skip"][];
                        /** @description The cursor of the next page. Absent on the last. */
                        next?: string;
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    listDecisions: {
        parameters: {
            query?: {
                /** @description The next of the page before. */
                cursor?: components["parameters"]["cursor"];
                limit?: components["parameters"]["limit"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Decision"][];
                        /** @description The cursor of the next page. Absent on the last. */
                        next?: string;
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    decide: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DecisionRequest"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Decision"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    undo: {
        parameters: {
            query?: {
                reason?: string;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Decision"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    importAliases: {
        parameters: {
            query?: {
                reason?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "text/csv": string;
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Decision"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    suggestions: {
        parameters: {
            query?: {
                /** @description The next of the page before. */
                cursor?: components["parameters"]["cursor"];
                limit?: components["parameters"]["limit"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            entities: components["schemas"]["Entity"][];
                            score: number;
                            reason: string;
                        }[];
                        /** @description The cursor of the next page. Absent on the last. */
                        next?: string;
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    notes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Note"][];
                        /** @description The cursor of the next page. Absent on the last. */
                        next?: string;
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    listViews: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["View"][];
                        /** @description The cursor of the next page. Absent on the last. */
                        next?: string;
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    saveView: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["View"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["View"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    deleteView: {
        parameters: {
            query: {
                name: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Error"];
        };
    };
    export: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description One of the formats in /info. */
                    format: string;
                    title?: string;
                    /** @description A saved view's name, in place of entities, filter and positions. */
                    view?: string;
                    /** @description Without it or view, the whole graph. */
                    entities?: string[];
                    /** @description Steps to add around the entities. */
                    depth?: number;
                    /** @description Keep only the links with these ids, as for a path. */
                    links?: string[];
                    filter?: components["schemas"]["Filter"];
                    /** @description x and y by entity id. */
                    positions?: {
                        [key: string]: number[];
                    };
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            default: components["responses"]["Error"];
        };
    };
    viewCypher: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    entities: string[];
                    filter?: components["schemas"]["Filter"];
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        query: string;
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    cypher: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    query: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        columns: string[];
                        rows: unknown[][];
                        /** @description Whether the row limit cut it short. */
                        truncated: boolean;
                        /** @description Ids of the entities anywhere in the rows. */
                        entities: string[];
                        /** @description Ids of the links anywhere in the rows. */
                        links: string[];
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
}
