# Edit freely: your changes and comments survive `nl2ca fit` and `nl2ca build`.
#   Add a rule      - {when: [x == word, y > 3], then: {decision: action}}    (or `never:`; no id is needed)
#   Add a preference   - {prefer: {decision: more attribute}}    (or `less`; it may have `when` too)
#   Change a rule   edit its when, then, never, prefer or until
#   Set a utility   it is then marked `fixed`, and fitting leaves it; delete that mark to free it
#   Delete a rule   it is then listed under `removed`; delete it there to get it back
#   Set a threshold, noise or rate   edit it under `thresholds`, `noise` or `rates`; it too is then marked `fixed`
rules:
  - id: r0de05de
    then: {choice: red}
    utility: 0.0664
    origin: fallback
  - id: r0d9fc14
    then: {choice: green}
    utility: -0.0754
    origin: fallback
  - id: r8d99f93
    then: {choice: blue}
    utility: 0.0091
    origin: fallback
  - id: r15ebe1e
    prefer: {choice: more chosen_last}
    utility: 1.109
    origin: data
  - id: ra5243ad
    prefer: {choice: more coins_worth}
    utility: 0.3884
    origin: data
  - id: r41c4640
    prefer: {choice: less price}
    utility: 0.7643
    origin: data
rates:
  coins_worth:
    rate: 0.3809
    fading: 0.004736
    start: 6.222
