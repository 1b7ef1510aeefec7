description: SL-LSA as in Pitel and Grefenstette (2008), with the window ±10.
method: sl-lsa
settings:
  window: 10
  centre: false
  raw: true
