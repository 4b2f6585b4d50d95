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
        /** Entities by rank. With a filter other than type, those at an end of a link that passes. */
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
        /** Entities by how many claims they are the source of. said counts those that pass the filter. */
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
        /** Events and dated links, by date. total counts them all. */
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
        /** Articles, newest first. With a filter, those that have a claim that passes. */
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
        /** Takes an input off the list of what could not be read. */
        delete: operations["dismissSkipped"];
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
    "/api/v1/picture": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The picture that tells the story: deeds first, and background as captions. */
        get: operations["picture"];
        put?: never;
        /** The picture of some entities, all of which are drawn. */
        post: operations["pictureOf"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/stories": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Stories, the largest first. A filter keeps those with an article that has a claim that passes. */
        get: operations["stories"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/stories/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One story, with the ids of its articles. */
        get: operations["story"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Cases, the most reported first. A filter chooses cases, and each keeps all its steps. */
        get: operations["cases"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/money": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Payments, stakes, losses and penalties. Currencies are not converted. */
        get: operations["money"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/money/trail": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Money followed from payer to payee. Each sum comes straight after the one that leads to it, as in an outline. */
        get: operations["moneyTrail"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/disputes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Contested links, real disputes first. */
        get: operations["disputes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/unchecked": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Links that the analyst has not confirmed, the most harmful first. */
        get: operations["unchecked"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/links/{id}/spread": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where a claim first appeared, who repeated it, and when it was denied. */
        get: operations["spread"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/inputs/wanted": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Of a folder's files, given by their paths within it, those that ingest would read. */
        post: operations["wantedInputs"];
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
            /** @description Its post, seat or nationality. Searches, pictures, neighbours, subgraphs and suggestions give it. */
            caption?: string;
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
            family: components["schemas"]["Family"];
            words: components["schemas"]["Words"];
            acts?: components["schemas"]["Act"][];
            /** @description The distinct ones. They must not be added up: two may be one payment. */
            amounts?: components["schemas"]["Amount"][];
            shares?: number[];
            matters?: string[];
            /** @description On a charge, whatever the filter. */
            answers?: components["schemas"]["Answer"][];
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
            words: components["schemas"]["Words"];
            act?: components["schemas"]["Act"];
            amount?: components["schemas"]["Amount"];
            /** @description Per cent. */
            share?: number;
            matter?: string;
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
            /** @description In a list of links: how many pass the filter, on all pages. */
            matching?: number;
            /** @description Set when the store is so large that only its strongest links were counted. */
            partial?: boolean;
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
            acts?: components["schemas"]["Act"][];
            minAmount?: number;
            maxAmount?: number;
            confirmed?: boolean;
            documents?: string[];
            story?: string;
            text?: string;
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
            /** @description The parameter of an upload that may help. */
            option?: string;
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
        /** @enum {string} */
        Family: "hostile" | "backing" | "money" | "legal" | "background";
        /**
         * @description A kind of deed, or a step of a case.
         * @enum {string}
         */
        Act: "paid" | "bribed" | "donated" | "lent" | "invested" | "granted" | "bought" | "controls" | "designated" | "fined" | "banned" | "expelled" | "investigated" | "arrested" | "charged" | "sued" | "convicted" | "sentenced" | "accused" | "disputed" | "pleaded-guilty" | "settled" | "cleared";
        /** @enum {string} */
        Step: "accused" | "investigated" | "arrested" | "charged" | "sued" | "disputed" | "pleaded-guilty" | "convicted" | "sentenced" | "settled" | "cleared";
        Amount: {
            /** @description A range keeps its lower bound. */
            value: number;
            /** @description An ISO 4217 code. */
            currency?: string;
            /** @description As the article writes it. */
            text?: string;
        };
        /** @description A link or a claim in English, as the commands and the exports put it. */
        Words: {
            /** @description What reads between the two names, without the status. */
            phrase: string;
            /** @description The phrase for a line, after the status unless that is stated. */
            label: string;
            /** @description The phrase with its names. */
            statement: string;
            /** @description The statement, after the status unless that is stated. */
            sentence: string;
            /** @description Amounts and shares. */
            details?: string;
            /** @description A claim's stance and source. */
            attribution?: string;
        };
        /** @description What a party said to a charge, or that it was cleared. */
        Answer: {
            /** @enum {string} */
            act: "disputed" | "cleared";
            phrase: string;
            date?: string;
            link: string;
            claim: string;
        };
        ActName: {
            name: components["schemas"]["Act"];
            phrase: string;
        };
        PictureNode: {
            id: string;
            /** @description How much it matters, the most being 1. */
            weight: number;
            /** @description Its post, seat or nationality. */
            caption?: string;
            /** @description Where it stands in a case: "charged; disputes it". */
            standing?: string;
            /** @description The ids of the links behind the caption and the standing. */
            captionLinks?: string[];
            /** @description The ids of the entities that it stands for. */
            parts?: string[];
        };
        /** @description All that joins two nodes. Its direction, family, status and label are those of its first link. */
        PictureLine: {
            subject: string;
            object: string;
            family: components["schemas"]["Family"];
            status: components["schemas"]["Status"];
            label: string;
            origins: number;
            /** @description Whether any of its links has a denial. */
            disputed: boolean;
            /** @description Ids, the weightiest first. A link's end may be a part that a node stands for. */
            links: string[];
        };
        /** @description entities holds the nodes, then the parts that they stand for; links holds those of the lines. total counts the entities at an end of a link that passes the filter, and matching those links. */
        Picture: components["schemas"]["Subgraph"] & {
            /** @description The weightiest first. */
            nodes: components["schemas"]["PictureNode"][];
            /** @description The weightiest first. */
            lines: components["schemas"]["PictureLine"][];
            leftOut: {
                /** @description Those with a link that are not drawn. */
                entities: number;
                /** @description Links that are neither a line nor a caption. */
                links: number;
                /** @description Of pairs of drawn nodes, those that are linked and have no line. */
                lines: number;
            };
        };
        /** @description Articles that share actors, events and dates. */
        Story: {
            /** @description Its first article's id. The id of any of its articles leads to it. */
            id: string;
            title: string;
            documents: number;
            first?: string;
            last?: string;
            /** @description Up to five, the commonest first. */
            outlets: string[];
            /** @description The ids of up to five entities. */
            actors: string[];
            /** @description The id of its leading link, which has its best claim and any denial. */
            lead?: string;
            /** @description The ids of its articles, from /stories/{id} alone. */
            articles?: string[];
        };
        /** @description entities and links are the actors and leads. total counts the stories. */
        Stories: components["schemas"]["Subgraph"] & {
            items: components["schemas"]["Story"][];
            /** @description How many articles are in no story, as they claim nothing. */
            ungrouped: number;
        };
        CaseStep: {
            act?: components["schemas"]["Step"];
            /** @description "was charged", "pleaded guilty". */
            phrase: string;
            status: components["schemas"]["Status"];
            /** @description The step's own date. */
            date?: string;
            /** @description When it was first reported. */
            reported?: string;
            amount?: components["schemas"]["Amount"];
            matter?: string;
            /** @description The ids of who took the step, where an article says. */
            by: string[];
            /** @description The ids of its claims, the best first. They are among the claims of links. */
            claims: string[];
        };
        /** @description A party's steps in one matter. */
        Case: {
            /** @description The case's entity, or the party where only PROSECUTES links tell of it. */
            id: string;
            party: string;
            /** @description The commonest first. */
            matters: string[];
            /** @description In order. A step with the status denied is said not to have happened. */
            steps: components["schemas"]["CaseStep"][];
            /** @description The furthest step and the answer: "was charged; disputes it". */
            standing: string;
            /** @enum {string} */
            answer?: "disputed" | "cleared";
            /** @description Ids. */
            links: string[];
            documents: number;
        };
        /** @description links have their claims. total counts the cases. */
        Cases: components["schemas"]["Subgraph"] & {
            items: components["schemas"]["Case"][];
        };
        /**
         * @description A payment, a stake or purchase, a loss to fraud, or a fine or settlement.
         * @enum {string}
         */
        MoneyKind: "payment" | "stake" | "loss" | "penalty";
        /** @description One sum or share of a link, or a link that gives neither. */
        Sum: {
            id: string;
            kind: components["schemas"]["MoneyKind"];
            link: string;
            /** @description Who paid or lost it, or who holds the stake. */
            from: string;
            /** @description Who got it, or what is held; for a penalty, who imposed it, or the case. */
            to: string;
            /** @description What reads between the link's subject and object. */
            phrase: string;
            act?: components["schemas"]["Act"];
            amount?: components["schemas"]["Amount"];
            share?: number;
            /** @description The amount and the share in words. */
            figure?: string;
            date?: string;
            status: components["schemas"]["Status"];
            origins: number;
            /** @description Ids, the best first. They are among the claims of links. */
            claims: string[];
            /** @description On a trail: how far it lies from the start, from 1. */
            step?: number;
            /** @description On a trail: the id of the sum that leads to it. */
            after?: string;
        };
        /** @description links have their claims. total counts the sums. */
        Money: components["schemas"]["Subgraph"] & {
            items: components["schemas"]["Sum"][];
        };
        /** @description Who asserts a link, or who denies it. */
        Side: {
            origins: number;
            /** @description Origins that credit nobody. */
            unattributed: number;
            /** @description The most origins first. */
            speakers: {
                entity: string;
                origins: number;
            }[];
            /** @description "75 origins, one of them Ana Ruiz". */
            text: string;
        };
        Dispute: {
            link: string;
            /** @description False for a stray denial of background that many report. */
            real: boolean;
            asserted: components["schemas"]["Side"];
            denied: components["schemas"]["Side"];
        };
        /** @description items[i] is of links[i], which has its claims. */
        Disputes: components["schemas"]["Subgraph"] & {
            items: components["schemas"]["Dispute"][];
        };
        /** @description One article's part in the spread of a link. */
        Appearance: {
            /**
             * @description The first report, a later independent one, a repeat of another, or a denial.
             * @enum {string}
             */
            kind: "first" | "independent" | "repeat" | "denial";
            document: string;
            /** @description The article's. */
            date?: string;
            /** @description The document that it repeats. */
            repeats?: string;
            /** @description The outlet that it credits. */
            credit?: string;
            /** @description Ids. */
            sources: string[];
            /** @description Ids. */
            claims: string[];
        };
        /** @description links holds the one link, with the claims of this page. total counts the appearances. */
        Spread: components["schemas"]["Subgraph"] & {
            /** @description By date, the undated last. */
            items: components["schemas"]["Appearance"][];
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
        /** @description Only claims of these acts or steps. */
        act: components["schemas"]["Act"][];
        /** @description The same as act, for the steps of a case. */
        step: components["schemas"]["Step"][];
        /** @description Only claims with an amount of at least this, in any currency. */
        minAmount: number;
        /** @description Only claims with an amount of at most this. */
        maxAmount: number;
        /** @description Only claims that the analyst confirmed or added. */
        confirmed: boolean;
        /** @description Only claims in the articles with these ids. */
        document: string[];
        /** @description Only claims in the articles of this story. */
        story: string;
        /** @description Only claims in the articles that this search finds. */
        text: string;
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
                            family: components["schemas"]["Family"];
                            acts: components["schemas"]["ActName"][];
                            /** @description The kind of event that such a claim makes. */
                            event?: string;
                            /** @description Whether its links have the analyst's own phrase. */
                            freeWording: boolean;
                        }[];
                        stances: components["schemas"]["Stance"][];
                        statuses: components["schemas"]["Status"][];
                        defaultConfidence: number;
                        lowestConfidence: number;
                        /** @description In the order of a case. */
                        steps: components["schemas"]["ActName"][];
                        families: components["schemas"]["Family"][];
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
                        /** @description How many there are, on all pages. */
                        total: number;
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
                /** @description The next of the page before. */
                cursor?: components["parameters"]["cursor"];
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
                        /** @description How many there are, on all pages. */
                        total: number;
                        /** @description The cursor of the next page. Absent on the last. */
                        next?: string;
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
                /** @description The next of the page before. */
                cursor?: components["parameters"]["cursor"];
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                        /** @description How many there are, on all pages. */
                        total: number;
                        /** @description The cursor of the next page. Absent on the last. */
                        next?: string;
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                        /** @description How many there are, on all pages. */
                        total: number;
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                        /** @description How many there are, on all pages. */
                        total: number;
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                        /** @description The most steps that were tried. */
                        depth: number;
                        /** @description Whether a greater depth could find more. */
                        deeper: boolean;
                        /** @description The greatest depth that can be asked for. */
                        maxDepth: number;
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
                    /** @description The next of the page before, which held stronger links. */
                    cursor?: string;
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                        /** @description How many there are, on all pages. */
                        total: number;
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
                /** @description Also read texts that do not look like English. */
                anyLanguage?: boolean;
                /** @description In a table, the header of the articles' text. */
                textColumn?: string;
                /** @description How to read 01/02/2024. */
                dateOrder?: "dmy" | "mdy";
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
                        /** @description Its articles that the analyst removed. */
                        restorable: {
                            document: components["schemas"]["Document"];
                            /** @description Undo it to restore the article. */
                            decision: number;
                        }[];
                        /** @description Other articles that came from a file of this name. */
                        namesakes: components["schemas"]["Document"][];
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
                        /** @description How many there are, on all pages. */
                        total: number;
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
    dismissSkipped: {
        parameters: {
            query: {
                input: string;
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
                        /** @description How many there are, on all pages. */
                        total: number;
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
                        /** @description How many there are, on all pages. */
                        total: number;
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
                        /** @description How many there are, on all pages. */
                        total: number;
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
                        /** @description How many there are, on all pages. */
                        total: number;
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
    picture: {
        parameters: {
            query?: {
                /** @description The most nodes. */
                limit?: number;
                /** @description The most lines; half as many again as the nodes by default. */
                lines?: number;
                /** @description A body stands for its parts. */
                parts?: boolean;
                /** @description Posts, seats and nationalities are nodes and lines too. */
                background?: boolean;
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                    "application/json": components["schemas"]["Picture"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    pictureOf: {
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
                    /** @description The most lines; half as many again as the nodes by default. */
                    lines?: number;
                    /** @description A body stands for its parts. */
                    parts?: boolean;
                    /** @description Posts, seats and nationalities are nodes and lines too. */
                    background?: boolean;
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
                    "application/json": components["schemas"]["Picture"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    stories: {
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                    "application/json": components["schemas"]["Stories"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    story: {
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
                    "application/json": components["schemas"]["Stories"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    cases: {
        parameters: {
            query?: {
                /** @description Only those against or brought by the entity with this id. */
                entity?: string;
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                    "application/json": components["schemas"]["Cases"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    money: {
        parameters: {
            query?: {
                /** @description Only those of the entity with this id. */
                entity?: string;
                kind?: components["schemas"]["MoneyKind"][];
                /** @description The largest or the latest first. */
                sort?: "amount" | "share" | "date";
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                    "application/json": components["schemas"]["Money"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    moneyTrail: {
        parameters: {
            query: {
                /** @description An id or a name. */
                from: string;
                /** @description Where it went, or where it came from. */
                direction?: "out" | "in";
                depth?: number;
                kind?: components["schemas"]["MoneyKind"][];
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                    "application/json": components["schemas"]["Money"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    disputes: {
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                    "application/json": components["schemas"]["Disputes"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    unchecked: {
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
    spread: {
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
                /** @description Only claims of these acts or steps. */
                act?: components["parameters"]["act"];
                /** @description The same as act, for the steps of a case. */
                step?: components["parameters"]["step"];
                /** @description Only claims with an amount of at least this, in any currency. */
                minAmount?: components["parameters"]["minAmount"];
                /** @description Only claims with an amount of at most this. */
                maxAmount?: components["parameters"]["maxAmount"];
                /** @description Only claims that the analyst confirmed or added. */
                confirmed?: components["parameters"]["confirmed"];
                /** @description Only claims in the articles with these ids. */
                document?: components["parameters"]["document"];
                /** @description Only claims in the articles of this story. */
                story?: components["parameters"]["story"];
                /** @description Only claims in the articles that this search finds. */
                text?: components["parameters"]["text"];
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
                    "application/json": components["schemas"]["Spread"];
                };
            };
            default: components["responses"]["Error"];
        };
    };
    wantedInputs: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    names: string[];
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
                        names: string[];
                    };
                };
            };
            default: components["responses"]["Error"];
        };
    };
}
