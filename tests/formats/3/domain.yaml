name: slot machines
task: People played three slot machines, 60 pulls a game. Each pull had a price, which changed, and won some coins.
decisions:
  choice:
    red: play the red machine
    green: play the green machine
    blue: play the blue machine
attributes:
  price:
    means: what a pull on it costs
    unit: coins
outcomes:
  coins:
    means: coins that the pull won
    unit: coins
columns:
  participant: participant
  episode: game
  time: trial
