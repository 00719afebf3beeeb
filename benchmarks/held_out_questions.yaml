# Model-written questions for benchmarks/distillation.py, and a development set: training was designed in sight of them.
# o1, o2: OEE in percent; f1, f2: as a fraction; c1, c2: cycle time in seconds; m1, m2: in minutes. 1 is pre-assembly.
personas:
  novice: [I'm a novice., Answer as a beginner would., "I am new to this job, with no experience.", What would a novice planner say?, Think like a first-week trainee., "Persona: novice."]
  intermediate: [I'm at an intermediate level., Answer as an intermediate planner., "I have some experience, but I'm no expert.", What would someone of intermediate skill pick?, Think like a mid-level engineer., "Persona: intermediate."]
  expert: [I'm an expert., Answer as a seasoned veteran would., "Speak as an expert, not a novice.", What would an expert planner do?, Think like a highly experienced engineer., "Persona: expert."]
questions:
  - "{who} Pre-assembly runs at {c1} seconds with an OEE of {o1}%, while assembly runs at {c2} seconds with an OEE of {o2}%. Where do we take out 4 seconds?"
  - "Assembly: OEE {o2}%, CT {c2} s. Pre-assembly: OEE {o1}%, CT {c1} s. Which one should be shortened? {who}"
  - "{who} The OEEs of pre-assembly and assembly are {f1} and {f2}, and their cycle times are {c1} s and {c2} s. What do you advise?"
  - "We have 12 people on assembly and 7 on pre-assembly. Assembly needs {c2} s per unit at {o2} percent OEE; pre-assembly needs {c1} s at {o1} percent. {who} Which gets the four-second cut?"
  - "{who} Cycle times: {c1}s (pre-assembly), {c2}s (assembly). OEE: {o1}% (pre-assembly), {o2}% (assembly). Pick a section."
  - "Our line must get 4 s faster. At {o1}% effectiveness, preassembly takes {c1} seconds. At {o2}% effectiveness, assembly takes {c2} seconds. {who}"
  - "{who} pre assembly ct={c1} oee={f1}; assembly ct={c2} oee={f2}; which?"
  - "With {c2} seconds in assembly and {c1} seconds in pre-assembly, and OEE values of {o2}% and {o1}% respectively, where should time be saved? {who}"
  - "{who} The pre-assembly station cycles every {m1} minutes and the assembly station every {m2} minutes. Equipment effectiveness is {o1}% for the former and {o2}% for the latter. Which do I speed up?"
  - "Plant 3, line 2, shift of 8 hours. Pre-assembly (5 operators) has a {c1}-second cycle and {o1}% OEE. Assembly (9 operators) has a {c2}-second cycle and {o2}% OEE. {who} Where should the cut go?"
  - "{who} OEE is {o1}% in pre-assembly versus {o2}% in assembly; cycle time is {c1} s versus {c2} s. Which section can lose 4 s with the fewest extra defects?"
  - "Should I trim assembly or pre-assembly? The first takes {c2} s at an OEE of {f2}, the second {c1} s at an OEE of {f1}. {who}"
  - "{who}\nsection | OEE | cycle time\npre-assembly | {o1}% | {c1} s\nassembly | {o2}% | {c2} s\nWhich one do we optimise?"
  - "Management wants the total time down by 4 seconds without hiring. Right now a part spends {c1} sec in pre-assembly, whose overall equipment effectiveness is {o1}%, and then {c2} sec in final assembly, whose effectiveness is {o2}%. {who}"
  - "{who} CT1 = {c1}, OEE1 = {f1}, CT2 = {c2}, OEE2 = {f2}, where 1 is pre-assembly and 2 is assembly. Which section?"
  - "The assembly cell is at {o2} % OEE and the pre-assembly cell at {o1} %. They take {c2} and {c1} seconds. We make 1,200 units a day. {who} What should we shorten?"
  - "{who} I measured {o1}% OEE and a {c1} s cycle on pre-assembly, and {o2}% OEE and a {c2} s cycle on assembly. Recommend one."
  - "Scrap is at 2% and we want to keep it there. Pre-assembly: {c1} s, {o1}%. Assembly: {c2} s, {o2}%. {who} Which stage should give up four seconds?"
  - "{who} Assembly, staffed by 14 workers, has an OEE of {f2}. Its cycle time is {c2} seconds. Pre-assembly, staffed by 6, has an OEE of {f1}. Its cycle time is {c1} seconds."
  - "Hi! Quick one: pre-assembly is {c1}s/{o1}%, assembly is {c2}s/{o2}%. Need to find 4s somewhere. {who} Thanks!"
  - "{who} In pre-assembly the cycle lasts {c1} seconds, in assembly {c2}. The OEE in pre-assembly is {o1}, in assembly {o2}. Where would you cut?"
  - "Given an assembly OEE of {o2}%, a pre-assembly OEE of {o1}%, an assembly cycle time of {c2} s and a pre-assembly cycle time of {c1} s, which section should we speed up by 4 s? {who}"
  - "{who} Two sections feed our packaging line. One is pre-assembly, which manages {o1}% OEE on a takt of {c1} s. The other is assembly, which manages {o2}% on {c2} s. Headcount is 20 in all."
  - "It takes {c1} seconds to get through pre-assembly (OEE {o1}%) and {c2} seconds to get through assembly (OEE {o2}%). Each extra worker costs $45 an hour. {who} Which should be reduced?"
  - "{who} Pre-Assembly -> cycle time {c1} seconds, OEE {o1} per cent. Assembly -> cycle time {c2} seconds, OEE {o2} per cent. Goal: -4 seconds."
  - "Both sections take about the time they did in 2023: {c2} s for assembly, {c1} s for pre-assembly. OEE has moved, though, to {o2}% for assembly and {o1}% for pre-assembly. {who}"
  - "{who} Compared with pre-assembly ({o1}% OEE, {c1} s), is assembly ({o2}% OEE, {c2} s) the better place to save 4 seconds?"
  - "After 15 years on this site I need a second opinion. Efficiency: assembly {f2}, pre-assembly {f1}. Seconds per part: assembly {c2}, pre-assembly {c1}. {who}"
  - "{who} A {c1} second pre-assembly step with {o1}% OEE is followed by a {c2} second assembly step with {o2}% OEE. Which step do we shorten to hit the target?"
  - "We aim to cut cycle time by 4 seconds. The pre-assembly section's OEE stands at {o1}% and its cycle time at {c1} s; for the assembly section the figures are {o2}% and {c2} s. {who}"
