# Balancing a pole on a cart. Gymnasium's CartPole-v1 shows position, velocity, angle and angular velocity.
name: pole balancing
variables:
  tilt:
    means: which way the pole is leaning
    unit: rad
    words: {left: "< -0.03", upright: "-0.03..0.03", right: "> 0.03"}
  swing:
    means: which way the pole is swinging
    unit: rad/s
    words: {left: "< 0", right: ">= 0"}
decisions:
  push:
    left: push the cart to the left
    right: push the cart to the right
gymnasium:
  environment: CartPole-v1
  observation: {tilt: 2, swing: 3}
  actions:
    push: {left: 0, right: 1}
