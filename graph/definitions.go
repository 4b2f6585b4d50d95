package graph

import "cmp"

var (
	anyType   = EntityTypes()
	people    = []EntityType{Person}
	bodies    = []EntityType{Organization}
	places    = []EntityType{Place}
	seats     = []EntityType{Organization, Place}
	dealEvent = EventForm{Deal, "Deal between %s and %s", Participant, Participant}
)

// definitions is the one table of what each predicate is. Ends that a row leaves out take
// any type, its Verb is then its Phrase, and its Label its Phrase too. Run "go generate" after a change.
var definitions = complete([]Definition{
	{
		Predicate: Leads, Word: "lead", Phrase: "leads", Subjects: people, Objects: seats, Family: Background, Weight: 3, Post: true,
		Covers:         "its top post: president, prime minister, monarch, mayor, governor, chief executive, chair, head, director, commander",
		FollowTheMoney: Schema{"Directorship", "director", "organization", "role"},
	},
	{
		Predicate: WorksFor, Word: "work", Phrase: "works for", Subjects: people, Objects: []EntityType{Organization, Place, Person},
		Family: Background, Weight: 3, Post: true,
		Covers:         "any other post: minister, legislator, envoy, spokesperson, aide, lawyer, professor, reporter, player, employee",
		FollowTheMoney: Schema{"Employment", "employee", "employer", "role"},
	},
	{
		Predicate: MemberOf, Word: "member", Phrase: "is a member of", Objects: bodies, Family: Background, Weight: 3, Deniable: true,
		Covers:         "belongs to a party, alliance, board, committee or armed group",
		FollowTheMoney: Schema{"Membership", "member", "organization", "role"},
	},
	{
		Predicate: Founded, Word: "found", Phrase: "founded", Objects: bodies, Family: Background, Weight: 3,
		Covers: "founded, co-founded, set up",
	},
	{
		Predicate: Owns, Word: "own", Phrase: "owns", Verb: "owns or has a stake in", Label: "owns or part-owns", Objects: seats,
		Family: Money, Weight: 3, Deniable: true, Event: dealEvent,
		Covers:         "owns, bought, controls, holds a stake in",
		FollowTheMoney: Schema{"Ownership", "owner", "asset", "role"},
		Acts: []ActDefinition{
			{Act: ActBought, Verb: "bought", Covers: "bought it, or a stake in it"},
			{Act: ActControls, Verb: "controls", Covers: "controls it, and the text does not say that it owns it"},
		},
	},
	{
		Predicate: PartOf, Word: "part", Phrase: "is part of", Subjects: bodies, Objects: seats, Family: Background, Weight: 3,
		Covers: "a unit, wing or subsidiary; a state's ministry, agency or army",
	},
	{
		Predicate: LocatedIn, Word: "in", Phrase: "is in", Objects: places, Family: Background, Weight: 1,
		Covers: "a place inside a place; based or headquartered in; lives in",
	},
	{
		Predicate: From, Word: "from", Phrase: "is from", Subjects: []EntityType{Person, Organization}, Objects: places, Family: Background, Weight: 1,
		Covers: "nationality, birthplace, origin",
	},
	{
		Predicate: FamilyOf, Word: "kin", Phrase: "is family of", Symmetric: true, Subjects: people, Objects: people, Family: Background, Weight: 3,
		Covers:         "kin or marriage",
		FollowTheMoney: Schema{"Family", "person", "relative", "relationship"},
	},
	{
		Predicate: StudiedAt, Word: "study", Phrase: "studied at", Subjects: people, Objects: bodies, Family: Background, Weight: 3,
		Covers: "studied at, graduated from",
	},
	{
		Predicate: Funds, Word: "fund", Phrase: "funds", Family: Money, Weight: 3, Deniable: true,
		Covers:         "finances, pays, lends, donates, invests in, bribes",
		FollowTheMoney: Schema{"Payment", "payer", "beneficiary", "purpose"},
		Acts: []ActDefinition{
			{Act: ActPaid, Verb: "paid", Covers: "paid a price, fee or wage"},
			{Act: ActBribed, Verb: "bribed", Wrongdoing: SubjectEnd, Covers: "paid a bribe or a kickback"},
			{Act: ActDonated, Verb: "donated to", Covers: "gave money as a gift"},
			{Act: ActLent, Verb: "lent to", Covers: "made a loan"},
			{Act: ActInvested, Verb: "invested in", Covers: "put money in for a return"},
			{Act: ActGranted, Verb: "granted money to", Covers: "gave public money or aid"},
		},
	},
	{
		Predicate: Trains, Word: "train", Phrase: "trains", Family: Backing, Weight: 3, Deniable: true,
		Covers: "trains",
	},
	{
		Predicate: Arms, Word: "arm", Phrase: "arms", Family: Backing, Weight: 3, Deniable: true, Wrongdoing: SubjectEnd,
		Covers: "gives or sells weapons to",
	},
	{
		Predicate: Supplies, Word: "supply", Phrase: "supplies", Family: Backing, Weight: 3, Deniable: true,
		Covers: "gives or sells other goods, services or information to",
	},
	{
		Predicate: Supports, Word: "support", Phrase: "supports", Family: Backing, Weight: 3, Deniable: true,
		Covers: "backs, endorses, defends, praises, lobbies for",
	},
	{
		Predicate: CooperatesWith, Word: "coop", Phrase: "cooperates with", Symmetric: true, Family: Backing, Weight: 3, Deniable: true, Event: dealEvent,
		Covers: "works, partners, colludes or has ties with; signed a deal with",
	},
	{
		Predicate: Met, Word: "met", Phrase: "met", Verb: "met or spoke with", Symmetric: true, Family: Backing, Weight: 3, Deniable: true,
		Covers: "met, phoned, held talks with",
		Event:  EventForm{Meeting, "Meeting of %s and %s", Participant, Participant},
	},
	{
		Predicate: SpokeTo, Word: "told", Phrase: "spoke to", Objects: bodies, Family: Background, Weight: 1,
		Covers: "told, or was interviewed by, an outlet",
	},
	{
		Predicate: Visited, Word: "visit", Phrase: "visited", Subjects: people, Objects: []EntityType{Place, Organization}, Family: Background, Weight: 3,
		Covers: "travelled to, arrived in, fled to",
	},
	{
		Predicate: Accuses, Word: "accuse", Phrase: "accuses", Family: Hostile, Weight: 3, Wrongdoing: ObjectEnd,
		Covers: "accuses, blames",
	},
	{
		Predicate: Opposes, Word: "oppose", Phrase: "opposes", Verb: "opposes or criticises", Family: Hostile, Weight: 3,
		Covers: "criticises, condemns, rivals, broke with",
	},
	{
		Predicate: Pressures, Word: "press", Phrase: "pressures", Family: Hostile, Weight: 3, Deniable: true, Victim: true,
		Covers: "urges, warns, threatens, makes demands of",
	},
	{
		Predicate: Sanctions, Word: "ban", Phrase: "sanctions", Family: Legal, Weight: 3, Wrongdoing: ObjectEnd,
		Covers: "sanctions, bans, fines, expels, lists as terrorist",
		Acts: []ActDefinition{
			{Act: ActDesignated, Verb: "designated", Matter: "for", Covers: "put on a list of sanctions or of terrorists"},
			{Act: ActFined, Verb: "fined", Matter: "for", Covers: "imposed a fine or penalty"},
			{Act: ActBanned, Verb: "banned", Matter: "for", Covers: "banned, barred or suspended"},
			{Act: ActExpelled, Verb: "expelled", Matter: "for", Covers: "expelled or deported"},
		},
	},
	{
		Predicate: Prosecutes, Word: "sue", Phrase: "prosecutes", Verb: "took legal or police action against", Label: "legal action against",
		Family: Legal, Weight: 3, Wrongdoing: ObjectEnd,
		Covers: "arrests, investigates, charges, sues, sentences",
		Event:  EventForm{Arrest, "Arrest of %[2]s", Participant, Victim},
		Acts: []ActDefinition{
			{Act: ActInvestigated, Verb: "investigated", Matter: "over", Covers: "investigates, raided or questioned as a suspect"},
			{Act: ActArrested, Verb: "arrested", Matter: "over", Covers: "arrested, detained or extradited"},
			{Act: ActCharged, Verb: "charged", Matter: "with", Covers: "charged, indicted or tries"},
			{Act: ActSued, Verb: "sued", Matter: "over", Covers: "brought a civil suit"},
			{Act: ActConvicted, Verb: "convicted", Matter: "of", Covers: "found guilty"},
			{Act: ActSentenced, Verb: "sentenced", Matter: "for", Covers: "passed sentence on"},
		},
	},
	{
		Predicate: Attacked, Word: "attack", Phrase: "attacked", Family: Hostile, Weight: 3, Deniable: true, Victim: true, Wrongdoing: SubjectEnd,
		Covers: "bombed, raided, invaded, fought, hacked, wounded",
		Event:  EventForm{Attack, "Attack on %[2]s", Perpetrator, Victim},
	},
	{
		Predicate: Killed, Word: "kill", Phrase: "killed", Objects: []EntityType{Person, Group},
		Family: Hostile, Weight: 3, Deniable: true, Victim: true, Wrongdoing: SubjectEnd,
		Covers: "killed, assassinated, executed",
		Event:  EventForm{Killing, "Killing of %[2]s", Perpetrator, Victim},
	},
	{
		Predicate: Defrauded, Word: "defraud", Phrase: "defrauded", Verb: "defrauded or stole from",
		Family: Money, Weight: 3, Deniable: true, Victim: true, Wrongdoing: SubjectEnd,
		Covers: "defrauded, stole or embezzled from, extorted",
	},
	{
		Predicate: InvolvedIn, Phrase: "was involved in", Objects: []EntityType{Event}, Family: Background, Weight: 3,
		Covers:         "took part in an event, with a role; is the party to a case, with a step as its act",
		FollowTheMoney: Schema{"CourtCaseParty", "party", "case", "role"},
		Acts: []ActDefinition{
			{Act: ActAccused, Verb: "was accused", Matter: "of", Covers: "is accused or suspected of wrongdoing, outside any proceeding"},
			{Act: ActInvestigated, Verb: "was investigated", Matter: "over", Covers: "is under investigation, or was raided or questioned as a suspect"},
			{Act: ActArrested, Verb: "was arrested", Matter: "over", Covers: "was arrested, detained or extradited"},
			{Act: ActCharged, Verb: "was charged", Matter: "with", Court: true, Covers: "was charged or indicted, or is on trial"},
			{Act: ActSued, Verb: "was sued", Matter: "over", Court: true, Covers: "was sued, by a regulator too"},
			{Act: ActDisputed, Verb: "denied wrongdoing", Matter: "over", Answer: true, Covers: "denies the wrongdoing, or pleaded not guilty, in person or through a lawyer or spokesperson"},
			{Act: ActPleadedGuilty, Verb: "pleaded guilty", Matter: "to", Court: true, Outcome: true, Covers: "pleaded guilty, or admitted it in court"},
			{Act: ActConvicted, Verb: "was convicted", Matter: "of", Court: true, Outcome: true, Covers: "was found guilty"},
			{Act: ActSentenced, Verb: "was sentenced", Matter: "for", Court: true, Outcome: true, Covers: "was sentenced; a fine is its amount"},
			{Act: ActSettled, Verb: "settled", Matter: "over", Court: true, Outcome: true, Covers: "settled; the sum is its amount"},
			{Act: ActCleared, Verb: "was cleared", Matter: "of", Court: true, Outcome: true, Answer: true, Covers: "was acquitted, or the charges were dropped or the conviction quashed"},
		},
	},
	{
		Predicate: RelatedTo, Phrase: "is related to", Family: Background, Weight: 3,
		Covers: "a link that an analyst adds, with its own phrase; never extracted",
	},
})

func complete(rows []Definition) []Definition {
	for i := range rows {
		d := &rows[i]
		d.Verb, d.Label = cmp.Or(d.Verb, d.Phrase), cmp.Or(d.Label, d.Phrase)
		if d.Subjects == nil {
			d.Subjects = anyType
		}
		if d.Objects == nil {
			d.Objects = anyType
		}
	}
	return rows
}
