description: The cosine with each emotion word in the vectors as they are, the baseline of Raji and de Melo (2020).
method: affectvec
settings:
  steps: 0
  centre: false
  softness: 0
  raw: true
