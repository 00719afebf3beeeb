;; Stakes or passes at the races, on a hunch or by working out the gain. Its task file is in docs/simulate.md.
(clear-all)
(define-model bets
(sgp :esc t :ul t :egs 1)

(chunk-type bet step odds gain purse)
(chunk-type track going)
(define-chunks pick decide settle firm soft lighter same)
(define-chunks (race isa bet step pick odds 5) (course isa track going firm))
(goal-focus race)
(set-buffer-chunk 'imaginal 'course)

(p pick-hunch =goal> step pick ==> =goal> step decide gain 1)

(p pick-sums
  =goal> step pick odds =odds
==>
  !bind! =gain (- =odds 4)
  =goal> step decide gain =gain)

(p stake-big
  =goal> step decide > gain 0
  =imaginal> going firm
==>
  =imaginal>
  =goal> step settle purse lighter)

(p stake-small
  =goal> step decide > gain 0
  =imaginal> going soft
==>
  =imaginal>
  =goal> step settle purse lighter)

(p pass =goal> step decide <= gain 0 ==> =goal> step settle purse same)

(p collect
  =goal> step settle odds =odds purse =purse
==>
  !eval! (trigger-reward (if (eq =purse 'same) 0 (- =odds 4)))
  -goal>)
)
