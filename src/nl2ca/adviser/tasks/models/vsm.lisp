;; VSM-ACT-R 2, after Wu, Oltramari and Ritter: three strategies compete to take 4 s from one of two sections.
;; Section 1 is pre-assembly and 2 is assembly. OEE is in percent, cycle time (ct) in seconds.
(clear-all)
(define-model vsm-2
(sgp :esc t :ul t :alpha 0.2 :egs 4)

(chunk-type problem step oee1 ct1 oee2 ct2 cut section base headcount)
(chunk-type working w1 w2 d1 d2 oee-lead defect-lead)
(define-chunks open pick habit subtract perceive weigh-1 weigh-2 predict-1 predict-2 compare reflect efficient inefficient close
  pre-assembly assembly)
(define-chunks (line isa problem step open oee1 88 ct1 40 oee2 80.1 ct2 44 cut 4))
(goal-focus line)

(p open-trial
  =goal> step open
==>
  =goal> step pick)

;; Novice

(p pick-novice
  "Decide as a novice, by habit."
  =goal> step pick
==>
  =goal> step habit)

(p habit-assembly
  "Always cut assembly."
  =goal> step habit
==>
  =goal> section assembly step reflect base 0)

;; Intermediate

(p pick-intermediate
  "Decide as an intermediate, by OEE alone."
  =goal> step pick
==>
  =goal> step subtract)

(p subtract-oee
  "Take assembly's OEE from pre-assembly's."
  =goal> step subtract oee1 =o1 oee2 =o2
  ?imaginal> state free buffer empty
==>
  !bind! =lead (- =o1 =o2)
  +imaginal> oee-lead =lead
  =goal> step compare)

(p lower-oee-pre-assembly
  "Pre-assembly has the lower OEE, so cut it."
  =goal> step compare
  =imaginal> < oee-lead 0
==>
  =goal> section pre-assembly step reflect base 2)

(p lower-oee-assembly
  "Assembly has the lower OEE, so cut it."
  =goal> step compare
  =imaginal> > oee-lead 0
==>
  =goal> section assembly step reflect base 2)

;; Expert

(p pick-expert
  "Decide as an expert, by the predicted rise in defects."
  =goal> step pick
==>
  =goal> step perceive)

(p perceive-problem
  =goal> step perceive
==>
  =goal> step weigh-1)

(p weigh-pre-assembly
  "Weigh each section by its share of cycle time over OEE."
  =goal> step weigh-1 oee1 =o1 ct1 =c1 oee2 =o2 ct2 =c2
  ?imaginal> state free buffer empty
==>
  !bind! =w1 (/ (* 1.0 =c1 =o2) (+ (* =c1 =o2) (* =c2 =o1)))
  +imaginal> w1 =w1
  =goal> step weigh-2)

(p weigh-assembly
  =goal> step weigh-2
  =imaginal> w1 =w1
  ?imaginal> state free
==>
  !bind! =w2 (- 1 =w1)
  +imaginal> w1 =w1 w2 =w2
  =goal> step predict-1)

(p predict-pre-assembly
  "Predict the rise in defects as the cut, times 1 - OEE, times the weight."
  =goal> step predict-1 oee1 =o1 cut =cut
  =imaginal> w1 =w1 w2 =w2
  ?imaginal> state free
==>
  !bind! =d1 (* =cut (/ (- 100 =o1) 100.0) =w1)
  +imaginal> w2 =w2 d1 =d1
  =goal> step predict-2)

(p predict-assembly
  =goal> step predict-2 oee2 =o2 cut =cut
  =imaginal> w2 =w2 d1 =d1
  ?imaginal> state free
==>
  !bind! =d2 (* =cut (/ (- 100 =o2) 100.0) =w2)
  +imaginal> d1 =d1 d2 =d2
  =goal> step compare)

(p subtract-defects
  =goal> step compare
  =imaginal> d1 =d1 d2 =d2 defect-lead nil
==>
  !bind! =lead (- =d1 =d2)
  =imaginal> defect-lead =lead)

(p fewer-defects-pre-assembly
  "Cutting pre-assembly adds fewer defects, so cut it."
  =goal> step compare
  =imaginal> < defect-lead 0
==>
  =goal> section pre-assembly step reflect base 4)

(p fewer-defects-assembly
  "Cutting assembly adds fewer defects, so cut it."
  =goal> step compare
  =imaginal> > defect-lead 0
==>
  =goal> section assembly step reflect base 4)

;; Reflection and reward

(p headcount-pre-assembly
  "Check headcount: the cut is efficient only if pre-assembly has the higher OEE."
  =goal> step reflect section pre-assembly oee1 =o1 oee2 =o2
==>
  !bind! =verdict (if (> =o1 =o2) 'efficient 'inefficient)
  =goal> step close headcount =verdict)

(p headcount-assembly
  "Check headcount: the cut is efficient only if assembly has the higher OEE."
  =goal> step reflect section assembly oee1 =o1 oee2 =o2
==>
  !bind! =verdict (if (> =o2 =o1) 'efficient 'inefficient)
  =goal> step close headcount =verdict)

(p close-trial
  =goal> step close base =base headcount =verdict
==>
  !eval! (trigger-reward (+ =base (if (eq =verdict 'efficient) 2 -2)))
  =goal> step open)

(spp pick-novice :u 3)
)
