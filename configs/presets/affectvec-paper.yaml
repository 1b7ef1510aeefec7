description: Equation 1 as Raji and de Melo (2020) print it, with ε = 0.2 and β = 0.2, and negative cosines clipped.
method: affectvec
settings:
  epsilon: 0.2
  margin: 0.2
  graded_margin: 0
  antonym_margin: 2
  beta: 0.2
  opposite_weight: 1
  synonym_weight: 1
  antonym_weight: 1
  neighbour_weight: 1
  extend_polarity: false
  inflections: false
  centre: false
  softness: 0
  raw: true
