description: SL-LSA as in Pitel and Grefenstette (2008), with the window ±2.
method: sl-lsa
settings:
  window: 2
  centre: false
  raw: true
