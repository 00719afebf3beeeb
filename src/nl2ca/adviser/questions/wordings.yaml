# The pieces of training questions. They belong to no task, whose own words fill them in.
# <name> is one of that list, and (a|b|) one of those. VERB is any word. Round brackets in the text are written [ ].
# S: a subject; K: what is measured; V: its value; X: another number; 1 and 2: the first and second to be named.

is: [VERB, VERB at, is, is, is, "=", ":", ":", "", "", was, of, at, is at, stands at, sits at, comes to, comes in at, runs at, is now,
  is currently, reads, averages, measures, came out at, works out to, equals, is down to, is up to, has dropped to,
  rose to, reaches, hovers around, is running at, is stuck at, "->", "-", is logged as, is listed as, shows, tops out at]
are: [are, are, ":", "=", were, of, "", come to, stand at, is, read, came in at, run]
has: [VERB, VERB, VERB, VERB at, VERB in, is VERB at, has, has, is at, runs at, runs, is, shows, gets, does, manages, achieves, reports, clocks, clocks in at, sits at,
  operates at, works at, comes in at, averages, hits, delivers, posts, logs, reaches, holds, is running at, is doing,
  with, at, uses, requires, scores, measured, came out at, is on, is rated at, only manages, gives, records, lands at,
  goes at, turns in, finishes in, spends, offers, stands at, ran at, had, is sitting at, keeps, performs at]
in: [in, in, for, for, at, "on", of, over at, over in, "on the side of"]
about: [about, around, roughly, approximately, approx., only, just, "~", exactly, a steady, nearly, like, maybe, a mere,
  a solid, a poor, close to, currently, something like, typically, a full]
and: [", ", ", ", " and ", " and ", ", and ", "; ", " with ", " at ", " / ", " ", ", but ", ", with ", " | ", " & "]
against: [", ", " and ", " and ", " vs ", " vs. ", " versus ", " against ", " / ", ", compared with ", "; ", " to "]
pair: [" and ", " and ", " and ", ", ", " / ", " vs ", " versus ", " then ", " & "]
next: [". ", ". ", ". ", ". ", ", ", ", ", "; ", "; ", "\n", "\n- ", ", while ", ", and ", " and ", ", whereas ", ", but ", " ",
  ". Meanwhile, ", ". Then ", ". By contrast, ", " | ", ". Also, ", ", then ", " - ", ". As for ", ", compared with ",
  ", followed by ", " vs ", ". Oh, and ", ", and after that "]
stop: [". ", ". ", ". ", ". ", ". ", "\n", "; ", ", ", " - ", " ", "! ", ", and ", ". And ", "... "]
place: [section, station, step, stage, side, area, team, part, one, option, cell, line, process, group, department, unit]
thing: [unit, part, piece, item, job, run, go]

subject: ["{S}", "{S}", "{S}", "{S}", "{S}", "{S}", "{S}", "the {S} <place>", "(the|our|my) {S}", "(our|my|) {S} <place>"]
kind: ["{K}", "{K}", "{K}", "{K}", "the {K}", "(its|an|a|our|their) {K}", "{K} (rate|value|figure|score|level|reading|rating)",
  "(the|) (current|measured|average|actual|overall|latest|real|observed) {K}"]
kinds: ["{K}", "{K}", "(the|their|our|) {K}s", "(the|their|) {K} (values|figures|numbers|rates|readings)", "(as for|for|on|in) {K},"]
item: ["<kind> <is> {V}", "<kind> <is> {V}", "{K} {V}", "{K} {V}", "(a|an|) {K} of {V}", "{V} {K}", "{V} {K}", "(a|an) {V} {K}",
  "{K} (=|:) {V}", "{V} (of|for|in|as its) <kind>", "{K} [{V}]", "{V} [{K}]", "{V} {K}"]
unnamed: ["{V}", "{V}", "{V}", "{V}", "{V}", "{V}", "{V} (per|a|each|for each|/) <thing>", "{V} (each|on average|now|today|flat)"]
corrected: ["{V} [(was|previously|last year|last month|target|formerly|up from|down from|goal|plan|it used to be) {X}]",
  "{V}, (up|down) from {X}", "{V}(,|) (not|rather than|instead of) {X}", "not {X} but {V}", "{X}(,|...| -) (sorry|no|no wait|I mean|make that|actually|correction:|oops|scratch that)(,|) {V}",
  "{X} (before|last year|last week|once|in the past|originally|on paper|in theory)(,|) (but|and|) (now|today|really|in fact|currently) {V}",
  "(down|up|gone|improved|dropped|fell|rose|went|changed) from {X} to {V}", "{V} (against|versus|with) a (target|goal|plan|budget|limit) of {X}",
  "{V} (now|today|these days)(,|) (though|but|and|) (it was|we want|it should be|we aim for|it used to be) {X}",
  "(was|used to be|supposed to be|planned at) {X}(,|) (but|and|) (is|it is|it's|) (now|actually|really) {V}"]

# All that is said of one subject. A and B are its first item and the rest.
by_subject: ["{S}: {ALL}", "{S}: {ALL}", "{S} <has> {ALL}", "{S} <has> {ALL}", "{S} <has> {ALL}", "{S} {ALL}", "{S} [{ALL}]", "{S} [{ALL}]",
  "<in> {S}(,|:|) (we have|we see|it's|I measured|we get|there is|you get|the figures are|) {ALL}", "{ALL} <in> {S}",
  "(we have|I measured|we get|it's|I see|it takes|I logged) {ALL} <in> {S}", "{S}(,|) (which|that|where it) <has> {ALL}", "{S}'s {ALL}",
  "{S} (-|->|=|=>|is) {ALL}", "{S}, (on the other hand|however|meanwhile|by contrast|though|in turn|for its part), <has> {ALL}", "{ALL} [{S}]",
  "{S}(?|.|,) (it|that one|this) <has> {ALL}", "{ALL}(:|,| -) (that is|that's|this is|those are for) {S}", "{S}(,|) <aside>(,|) <has> {ALL}",
  "{S}: {{ {ALL} }}", "(name|id|<place>)(:| =) {S}, {ALL}", "{S}, (unlike|which follows|which feeds|right before|right after|next to|slower than|better than) {O}, <has> {ALL}"]
by_subject_in_two: ["{S} <has> {A}(.|;|,) (its|and its|it <has>|and it <has>|and <has>|there|whose|but <has>|while its) {B}", "(at|with) {A}, {S} <has> {B}",
  "(at|with|given|running at|despite|on) {A}(,|) {S} <has> {B}", "(at|with) {ALL}, {S} is <compared>", "{A} is what {S} <has>(,|) (with|at|and) {B}",
  "{S} [{A}] <has> {B}", "{A} <in> {S}(,|) (with|at|where|whose|which <has>|and) {B}", "(a|an|the) {A} {S} (with|at) {B}", "{S} <has> {A} [{B}]",
  "{A} <in> {S} [{B}]", "{S}, (with|at|whose) {A}, <has> {B}", "{S}(:|)\n(-|) {A}\n(-|) {B}", "{S} <has> {A}. <remark>. (its|it <has>) {B}"]
aside: [which I look after, the older one, the new one, our bottleneck, as far as I know, I think, according to the report, sadly,
  which is the problem, as of today, last I checked, "with {X} <counted>", "staffed by {X}", believe it or not]

# One kind for all subjects.
by_kind: ["<kinds>(:|,|) {ALL}", "<kinds> <are> {ALL}", "<kind> <is> {ALL}", "<kinds> [{ALL}]"]
owned: ["{S} {V}", "{S} {V}", "{S} <has> {V}", "{V} <in> {S}", "{V} <in> {S}", "{V} <in> {S}", "{V} [{S}]", "{S}(:| =) {V}", "{V} {S}", "<in> {S}(,| it's| it is|) {V}",
  "{S}'s (is|) {V}", "{S} [{V}]"]
first_owned: ["{S}('s|) {K} <is> {V}", "<kind> <in> {S} <is> {V}", "{S} <has> {V} {K}", "{S} <has> (a|an|) {K} of {V}", "<in> {S}(,|) <kind> <is> {V}"]
fact: ["<first_owned>", "<first_owned>", "{S} {K}(:| =|) {V}", "{K} {S}(:| =|) {V}", "(a|an|the) {S} {K} of {V}", "{V} is <kind> <in> {S}", "{V} {K} <in> {S}",
  "<kind> <is> {V} <in> {S}", "{K} [{S}](:| =|) {V}", "{S}.{K} = {V}"]
named_first: ["{SS}(:|,| -|.) {ALL}", "{SS} (have|show|run at|are at|take|come in at|get) {ALL}(| respectively|, in that order)",
  "(for|in|comparing|between|we have|I run|there are) {SS}(,|:|.) {ALL}(| respectively)", "<kinds> (of|for|in) {SS} <are> {FIRST}(| respectively)(<stop>|, and ){REST}",
  "{ALL}(,|) <in> {SS}(,|) (respectively|in that order|)", "{ALL} [{SS}]", "{FIRST_ITEM} <in> {SS}(| respectively)(<stop>|, and |, with ){REST}",
  "{S1} (is|looks|runs|seems) <compared> than {S2}(:|,| at| -|, with) {ALL}", "{S1} (beats|trails|lags behind|leads|outdoes) {S2}(:|,| with) {ALL}"]
listed: ["<kinds> <are> {VV}", "<kinds> <are> {VV}", "<kind> <is> {VV}", "{VV} {K}", "<kinds> [{VV}]"]
compared: [slower, faster, better, worse, higher, lower, longer, shorter, quicker, weaker, more reliable, less steady, bigger, smaller]
both_named: ["(should I|do we|would you|is it better to) <act> {S1} or {S2}?", "{S1} or {S2}?", "we have two <place>s(,|:) {S1} and {S2}.",
  "{S1} (feeds|comes before|and then|is followed by|sits next to|competes with) {S2}.", "I (look after|run|am comparing|manage) {S1} and {S2}.",
  "(it's|the choice is|I'm torn|deciding) between {S1} and {S2}."]
former: [the former, the former, the first, the first one, the first of these]
latter: [the latter, the latter, the second, the second one, the other, the last]
other: [the other, the other one, "the other <place>", "the remaining <place>", its counterpart, "the next <place>"]

# A value that is given through the other subject's.
more: [more, longer, higher, greater, slower, better, extra, bigger, above, over, "on top of", up]
less: [less, shorter, lower, fewer, faster, quicker, worse, below, under, smaller, behind, down]
difference: ["{V} {R}", "{V} {R}", "{V} {R}", "{R} by {V}", "{V} {R} (than|than|) {O}", "{V} {R} than {O}", "{V} {R} (than|) (that|this|it)", "{R} than {O} by {V}"]
multiple: ["{V} (as long|as much|as high|that|as big)", "{V} (as long|as much|as high) as {O}", "{V} (that of|of|what we get in) {O}"]
based_on: ["{S}, which <has> {V}", "{S}'s {V}", "{S} [{V}]", "the {V} (of|in) {S}", "{S}(,|) at {V}"]
chained: ["{S}('s|) {K} <is> {V}", "<kind> <in> {S} is {V}", "{K}: {S} <has> {V}", "{S} {K} {V}"]
shared: ["both (<place>s|) (have|are at|take|run at|show|share|need|sit at) {A}", "{A} (<in>|) (both|each|either|both <place>s|each <place>)", "{S1} and {S2} (both|each) (have|take|are at|run at|show) {A}",
  "(each|either) (<place>|one|) <has> {A}", "<kind> is (the same|identical|equal) (in both|for both|everywhere|on both sides|)(,|:| at) {V}", "(they|the two) (share|have the same|are tied at|are level at) {A}",
  "{S1} <has> {A}(,|) (and so does|as does|same as|just like|and the same goes for|and so is) {S2}", "(the same|identical|equal) <kinds>(,|:| of| at) {V}", "{A} <in> both {S1} and {S2}"]
same: [the same, the same, identical, equal, no different, just the same, unchanged]
unknown: ["(I don't know|we don't have|nobody measured|I can't find|no idea about|I forget|we never tracked|not sure of|still waiting for) <kind> (<in> {S}|there|)",
  "({S}|its|{S}'s) {K} (is|) (unknown|missing|not known|not available|n/a|?|tbd|not measured yet|anyone's guess)"]
blank: [unknown, "?", n/a, "-", not measured, missing, tbd, pretty good, poor, much lower, a bit more]
falling: ["(falling|dropping|sinking|going down|decreasing|losing|shrinking|closing) (at|by|) {V}", "{V} (less|slower|lower|below|down)"]

# Inputs that are said in words. W is the word.
worded: ["<kind> (is|:|=|looks|seems|was) {W}", "{W} {K}", "(it's|it is|we have|I am|things are|) {W}", "{K} {W}"]
not_worded: ["(it's|it is|<kind> is|) not {N}(,| but|, it's) {W}", "{W}, not {N}"]
"yes": ["{M}", "{M}", "{M}", "{K}", "(there is|there's|we have|with|I see|I have) {K}", "{K}(:| =|?| is) (yes|true)", "{M}(:| =|?) (yes|true)", "with {SHORT}"]
"no": ["{DENIED}", "{DENIED}", "no {K}", "(there is no|there's no|we have no|without|I see no|there isn't any|I don't have) {K}", "{K}(:| =|?| is) (no|false|none)",
  "{M}(:| =|?) (no|false)", "(no|without) {SHORT}", "it is not true that {M}"]

# Numbers that do not matter.
counted: [people, workers, operators, staff, machines, units, parts, orders, customers, items, shifts, days, lines, boxes, robots, stations, tools, employees,
  units a day, pieces an hour, per shift, cars, rooms, points, dollars, euros, metres, kg, degrees, products, weeks, batches, sites]
measured: [cost, price, budget, temperature, headcount, staff, age, weight, volume, output, demand, error rate, margin, humidity, tax, score, share, load,
  delay, waiting time, break, setup, stock, area, distance, limit, deadline, growth, bonus, discount, attendance, overtime, satisfaction, power, noise,
  maintenance, turnover, backlog, capacity, failure rate, warm-up, transport, inspection, cleaning, lunch, pressure, wage, batch size, id, code]
stray: ["(we have|there are|we run|we make|we ship|with|I manage|it employs|we need|I counted) {N} <counted>", "{N} <counted>(| in all| today| work here)",
  "(the|our|) {D} <is> {X}", "(the|our|) {D} <is> {X}", "{X} {D}", "(the|our|) {D} <in> {S} <is> {X}", "{S} (has|employs|uses|makes) {N} <counted>",
  "(site|line|room|ticket|case|week|building|order|plant|report|shift|day) (no.|number|) {N}", "(since|in|back in|built in|as of) {YEAR}",
  "(the|our) (target|goal|limit|benchmark|standard|ideal|required|total|combined|overall target|industry average) {K} <is> {LIKE}",
  "(we aim for|they want|the boss expects|world class is|another site gets|our rival has|the contract says|we'd like) {LIKE} (|{K})",
  "(a shift|the meeting|a break|the day|my commute|the trial) (lasts|takes|is|starts in) {N} (hours|minutes|min|days)", "(it costs|each costs|we pay|we lose) ${N}(| an hour| a day)",
  "I (have|need an answer in|only have|present this in) {N} (minutes|hours|days)", "I'd like a second opinion", "(one|just one|one more|one quick) (question|thing)",
  "(the equipment|the site|it|the building|the company) (is|has been running for|has stood for) {N} years(| old)", "(together|in total|in all|end to end) (they take|it's|that makes|) {LIKE}"]
act: [cut, trim, change, shorten, pick, choose, improve, reduce, speed up, go with, focus on, target, optimise, work on, touch, take, favour, tackle]
asking: ["{Q}", "{Q}", "which (one|<place>|) (should|do|would) (I|we|you) <act>?", "what (should I do|do you advise|would you do|now|do you recommend|is best|'s your call)?",
  "which(| one| <place>)?", "where (do|should) (I|we) <act>?", "(should I|do we|would you) <act> {S1} or {S2}?", "{S1} or {S2}?", "(any advice|thoughts|your pick|ideas)?",
  "(please|) (advise|recommend one|pick one|decide|help|tell me which)", "(is|would) {S1} (be|) the (right|better|best) (place|choice|one)?", "my (boss|colleague|gut) (says|favours|wants) {S1}"]
# G is a number from the task's own question.
aiming: ["(we|I) (need to|must|have to|want to|were told to|'d like to) (cut|save|lose|find|shave|remove|gain|take out|trim|drop|claw back|free up|knock off) {G}(| somewhere| from one of them| overall| per <thing>)",
  "where (do|should|can|would) (I|we|you) (cut|save|take|find|shave off|remove|trim|get) (the|) {G}(| from)?", "which (one|<place>|) (should|can|gets to) (lose|give up|drop|absorb|shed) (the|) {G}?",
  "(goal|target|aim|task|cut|reduction|needed)(:| is| =) (-|){G}", "(the|a|our) {G} (cut|reduction|saving|change|target) (is due|has to go somewhere|is needed|goes where?)",
  "(reduce|cut|shorten|lower|improve|bring down) (the|total|overall|) {K} by {G}", "(it|the whole thing|one <place>|the line) (must|has to|needs to) (get|be|run) {G} (faster|shorter|less|quicker)",
  "{G} (must go|has to come off|to cut|need to come out)", "(take|cut|shave) {G} (from|off|out of) {S1} or {S2}?", "management wants {G} (off|out|saved|less)"]
remark: ["{S} (is|has been|looks like) the (problem|bottleneck|older one|one I worry about)", "(our|the) {S} line has two <place>s",
  "(people|they) (complain about|blame|like|keep talking about) {S}", "I (work in|run|look after|just walked through) {S}", hi, hello there, thanks, thank you in advance, quick question, sorry to bother you, here are the numbers, here is the situation, I need some help,
  these are from last week, the data is below, we are under pressure, nothing else has changed, I checked twice, it has been a long day, good morning, ok so,
  we cannot hire anyone, quality matters most, keep it short, my manager is asking, that is all I know, for context, see below, it is a small operation,
  we don't want more problems, I pulled this from the dashboard, the audit is tomorrow, cheers, "um, let me think", this is urgent, both are running fine,
  we have a new system, I'm not sure what to do, I am the planner here, I work in operations, from the latest report, the first thing I noticed]

# Who asks. P is a word for the persona, and N one for another.
role: ["", "", "", "", planner, engineer, manager, person, worker, analyst, operator, supervisor, user, colleague, lead, level]
persona: ["(I'm|I am) (a|an|) {P} <role>", "(I'm|I am) (a|an|) {P} <role>", "(I'm|I am) (still|just|pretty much|fairly|quite|only|a total|a complete|a real|very) {P}", "(as|speaking as|being) (a|an) {P} <role>",
  "(answer|think|decide|respond|reason|act|advise me|choose) (as|like) (a|an) {P} <role> (would|)", "what would (a|an) {P} <role> (do|say|pick|choose)?", "(persona|level|role|skill|mode|experience|profile)(:| =) {P}",
  "{P} <role> here", "{P}", "[{P}]", "(treat me as|consider me|call me|I'd say I'm|assume I'm|pretend you are|you are|imagine being|put me down as) (a|an|) {P} <role>",
  "(give me|I want|from|use|take) (the|a|an) {P}('s|) (view|answer|take|perspective|opinion|approach|advice)", "(I have|with|I've|someone with|I've got) {P}", "I {P}", "my (skill|experience|level|background) is {P}",
  "(for|asking for|this is for) (a|an|someone|someone who is) {P} <role>", "how would (a|an|someone) {P} (see it|decide|handle this)?"]
persona_not: ["<persona>(,|) (not|and not|rather than|but no|but not|though hardly|but I'm no|but not yet) (a|an|) {N}", "(I'm|I am) (no|not a|not an|no longer a|far from|hardly a) {N}(,|;|.| but) <persona>",
  "(I used to be|I was once|I started as) (a|an) {N}(,|) but (now|today) <persona>", "(my boss|my colleague|our consultant|my friend) is (a|an) {N}(,|;|.) (but|and|) <persona>",
  "(I'm|I am) (a|an) {N}(,|.|, but) (what would (a|an) {P} (do|say|pick)?|answer as (a|an) {P}|give me the {P} view)", "(I'm|as) (a|an) {P} (who trains|who works with|surrounded by|reporting to|teaching) {N}s"]
# L is a word for the least skilled persona, and H one for the most.
least_skilled: ["(I'm|I am) not (very|at all|really|) {H}", "I (know nothing|know very little|have no clue|don't know much|have no background|have never dealt with it) (about this|here|yet|)",
  "I (only|just|) (started|joined|began|was hired|arrived) (yesterday|last week|this week|on monday|recently|this month|today)", "(this is|it's) my first (day|week|month|job|time|project)"]
middling: ["(I'm|I am) (somewhere|halfway|) between (a|) {L} and (an|) {H}", "(I'm|I am|) (neither|not|no longer) (a|) {L}(,|) (nor|but not|but no|and not yet|but I'm not) (an|) {H} (either|yet|)",
  "I know (the basics|a fair bit|my way around|a thing or two|some of this)(|, but I'm no {H}|, but not everything)"]
most_skilled: ["I (know this inside out|have seen it all|wrote the book on this|teach this|have done this all my life|train others in this)"]
experience: ["(I have|with|I've got|I bring|someone with) {V} (of|) (experience|practice)", "I've (been doing this|worked here|been in the job|done this|been at it|run things) for {V}", "{V} (in the job|on the job|in this role|in the field|under my belt|in) (here|)",
  "after {V} (in this work|on the job|here|of this)", "I (started|joined|began) {V} ago", "(experience|tenure)(:| =) {V}"]

units: [s, s, s, sec, secs, seconds, seconds, seconds, second, minutes, min, ms, hours, days, "%", "%", "%", "%", percent, percent, per cent, m, metres, meters, km, cm, feet, miles,
  m/s, km/h, mph, kg, g, dollars, euros, cents, litres, ml, celsius, fahrenheit]
