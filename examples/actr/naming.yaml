name: naming
question: Does this word name an animal?
inputs:
  word: {values: {dog: dog, cup: cup, newt: newt, awl: awl}}
choices: {animal: ["y"], thing: ["n"]}
