# Verdicts from `nl2ca review`. They survive `nl2ca build` and `nl2ca fit`, and you may edit them.
# To take one back, delete it and build again.
statements:
  - text: Well, if the car ahead is braking, I brake too.
    verdict: accept
    rules:
      - if brake_lights == true then longitudinal == brake
