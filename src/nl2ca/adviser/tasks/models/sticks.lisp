;; Building Sticks, after Lovett and Anderson (1996): build the target from a short stick a, a long b and a middling c.
;; Overshoot starts with b and takes sticks away; undershoot starts with c and adds them.
(clear-all)
(define-model building-sticks
(sgp :esc t :ul t :alpha 0.2 :egs 3 :iu 10)

(chunk-type problem step a b c target over under left tried failed)
(define-chunks look choose build overshoot undershoot)
(define-chunks (sticks isa problem step look a 15 b 250 c 55 target 125))
(goal-focus sticks)

(p compare-sticks
  "See how far from the target the first stick of each strategy would land."
  =goal> step look b =b c =c target =t
==>
  !bind! =over (- =b =t)
  !bind! =under (- =t =c)
  =goal> step choose over =over under =under tried nil failed nil)

(p decide-over
  "The long stick lands more than 25 nearer the target, so overshoot."
  =goal> step choose over =over under =under - tried overshoot
  !eval! (< =over (- =under 25))
==>
  =goal> step build left =over tried overshoot)

(p decide-under
  "The middling stick lands more than 25 nearer the target, so undershoot."
  =goal> step choose over =over under =under - tried undershoot
  !eval! (< =under (- =over 25))
==>
  =goal> step build left =under tried undershoot)

(p force-over
  "Overshoot, whatever the lengths."
  =goal> step choose over =over - tried overshoot
==>
  =goal> step build left =over tried overshoot)

(p force-under
  "Undershoot, whatever the lengths."
  =goal> step choose under =under - tried undershoot
==>
  =goal> step build left =under tried undershoot)

(p use-middling
  =goal> step build c =c left =left >= left =c
==>
  !bind! =rest (- =left =c)
  =goal> left =rest)

(p use-short
  =goal> step build a =a c =c left =left >= left =a < left =c
==>
  !bind! =rest (- =left =a)
  =goal> left =rest)

(p give-up
  "No stick fits what is left, so try the other strategy."
  =goal> step build a =a c =c < left =a < left =c - left 0 failed nil
==>
  =goal> step choose failed t)

(p abandon
  "Both strategies have failed."
  =goal> step build a =a c =c < left =a < left =c - left 0 failed t
==>
  =goal> step look)

(p reach-target
  =goal> step build left 0
==>
  =goal> step look)

(spp (decide-over :u 13) (decide-under :u 13) (give-up :reward 0) (abandon :reward 0) (reach-target :reward 20))
)
