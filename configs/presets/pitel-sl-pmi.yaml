description: SL-PMI by the formula of Pitel and Grefenstette (2008) alone.
method: sl-pmi
settings:
  window: 10
  contrast: false
  raw: true
