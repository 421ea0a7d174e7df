-- Two rooms, as the web room of release 1.2 stored them: one in its second game, and one finished.
-- In the first, Cleo has left the blue spymaster's seat and opened the operatives' link.
BEGIN TRANSACTION;
CREATE TABLE links (
    token TEXT PRIMARY KEY,
    room INTEGER NOT NULL REFERENCES rooms,
    seat TEXT  -- NULL for spectators
);
INSERT INTO "links" VALUES('RfMQY52tXjXCRW08tE93dA',1,'{"role":"spymaster","team":"red"}');
INSERT INTO "links" VALUES('RwhYWofWhWbYypL3A1ou5g',1,'{"role":"operative","team":"red"}');
INSERT INTO "links" VALUES('cOUMzrzykFHyLB7qqOFAew',1,'{"role":"spymaster","team":"blue"}');
INSERT INTO "links" VALUES('QJv9vPlfrPlAdJiNI8NCeA',1,'{"role":"operative","team":"blue"}');
INSERT INTO "links" VALUES('Q4iLjwhUT85h_R9_jiya1Q',1,NULL);
INSERT INTO "links" VALUES('eRWpnLErv3O5P9yh3-_DXA',1,'{"role":"host","team":"host"}');
INSERT INTO "links" VALUES('LlIXU3AnFTSlDWg_kV_1Ww',2,'{"role":"spymaster","team":"red"}');
INSERT INTO "links" VALUES('MxcltRUq0Goro9ehoddY9Q',2,'{"role":"operative","team":"red"}');
INSERT INTO "links" VALUES('L5G7DFwk3ff9-4wIFzB4WA',2,'{"role":"spymaster","team":"blue"}');
INSERT INTO "links" VALUES('9BgxgOBEJ9rs2WvkkK4emA',2,'{"role":"operative","team":"blue"}');
INSERT INTO "links" VALUES('Hs1KPYrCWLVYTvc7LaYCtg',2,NULL);
INSERT INTO "links" VALUES('fCRH48M21vFMVN7fRtNfUw',2,'{"role":"host","team":"host"}');
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL,  -- the version of the Room
    deadline REAL,
    game TEXT NOT NULL,  -- the saved Room
    deck TEXT NOT NULL,  -- a save holds no deck, and a rematch needs one
    paused REAL,
    notice TEXT
);
INSERT INTO "rooms" VALUES(1,9,NULL,'{"format":1,"game":{"board":{"key":{"back":null,"first":"red","grid":{"columns":5,"rows":5},"identities":["blue","bystander","bystander","red","blue","blue","red","red","blue","bystander","blue","red","bystander","red","assassin","bystander","red","red","blue","bystander","red","red","blue","bystander","blue"]},"language":"de","words":["Karte25","Karte46","Karte18","Karte23","Karte26","Karte45","Karte44","Karte40","Karte36","Karte14","Karte20","Karte10","Karte37","Karte3","Karte30","Karte8","Karte49","Karte1","Karte6","Karte0","Karte48","Karte15","Karte41","Karte5","Karte38"]},"dealt":"wXtgZ4jpGVMIOIxMcCpSDiS4ppo8/JZq99KhM46JMUwb6ms+Lwy5Jy/C1JV7JYG/zjgycYuILQsQjuRAi4guwDOQ9ZAiWmzzEzwRWcZ2UZwKitjSXRgJQ4q5XO7zIbduT1oL13XKpcnUjeQhd+dg/mfa7JhvAMLyUKjunywLTiWaNuuzu8WNkGZHmTb7VDcCWnT8I/BC","deck":null,"format":1,"house_rules":{"abbreviations":false,"disputes":true,"enforcement":"refuse","extra":[],"known_names":[],"known_words":[],"multiword_names":false,"open_compounds":false,"proper_nouns":true,"sound_alikes":false,"unlimited_clues":true,"zero_clues":true},"moves":[{"number":2,"type":"clue","word":"xyzzy"}],"revision":3,"variant":{"agents":[9,8],"assassins":1,"bystanders":7,"grid":{"columns":5,"rows":5},"id":"classic/1","teams":["red","blue"]}},"people":[{"candidates":[],"earlier_wins":1,"id":"RfMQY52tXjXCRW08tE93dA.ann","moves":[0],"name":"Ann","present":true,"saw_from":{"role":"spymaster","team":"red"},"seat":{"role":"spymaster","team":"red"},"times_spymaster":1,"won":false},{"candidates":[],"earlier_wins":1,"id":"RwhYWofWhWbYypL3A1ou5g.bob","moves":[],"name":"Bob","present":true,"saw_from":null,"seat":{"role":"operative","team":"red"},"times_spymaster":0,"won":false},{"candidates":[],"earlier_wins":0,"id":"cOUMzrzykFHyLB7qqOFAew.cleo","moves":[],"name":"Cleo","present":false,"saw_from":{"role":"spymaster","team":"blue"},"seat":null,"times_spymaster":1,"won":false},{"candidates":[],"earlier_wins":0,"id":"QJv9vPlfrPlAdJiNI8NCeA.dev","moves":[],"name":"bob","present":true,"saw_from":null,"seat":{"role":"operative","team":"blue"},"times_spymaster":0,"won":false},{"candidates":[],"earlier_wins":0,"id":"QJv9vPlfrPlAdJiNI8NCeA.cleo","moves":[],"name":"Cleo","present":true,"saw_from":null,"seat":{"role":"operative","team":"blue"},"times_spymaster":0,"won":false}],"revealed":false,"version":9}','{"case_sensitive":false,"language":"de","words":["Karte0","Karte1","Karte2","Karte3","Karte4","Karte5","Karte6","Karte7","Karte8","Karte9","Karte10","Karte11","Karte12","Karte13","Karte14","Karte15","Karte16","Karte17","Karte18","Karte19","Karte20","Karte21","Karte22","Karte23","Karte24","Karte25","Karte26","Karte27","Karte28","Karte29","Karte30","Karte31","Karte32","Karte33","Karte34","Karte35","Karte36","Karte37","Karte38","Karte39","Karte40","Karte41","Karte42","Karte43","Karte44","Karte45","Karte46","Karte47","Karte48","Karte49"]}',NULL,NULL);
INSERT INTO "rooms" VALUES(2,3,NULL,'{"format":1,"game":{"board":{"key":{"back":null,"first":"red","grid":{"columns":5,"rows":5},"identities":["blue","red","assassin","bystander","red","red","blue","bystander","bystander","blue","bystander","blue","bystander","bystander","blue","blue","red","blue","red","red","blue","bystander","red","red","red"]},"language":"de","words":["Karte35","Karte29","Karte19","Karte17","Karte41","Karte47","Karte33","Karte27","Karte32","Karte1","Karte25","Karte13","Karte0","Karte8","Karte21","Karte5","Karte37","Karte45","Karte48","Karte23","Karte9","Karte20","Karte36","Karte30","Karte3"]},"deck":null,"format":1,"house_rules":{"abbreviations":false,"disputes":true,"enforcement":"refuse","extra":[],"known_names":[],"known_words":[],"multiword_names":false,"open_compounds":false,"proper_nouns":true,"sound_alikes":false,"unlimited_clues":true,"zero_clues":true},"moves":[{"by":{"role":"spymaster","team":"blue"},"type":"resign"}],"revision":1,"variant":{"agents":[9,8],"assassins":1,"bystanders":7,"grid":{"columns":5,"rows":5},"id":"classic/1","teams":["red","blue"]}},"people":[{"candidates":[],"earlier_wins":0,"id":"LlIXU3AnFTSlDWg_kV_1Ww.ann","moves":[],"name":"Ann","present":true,"saw_from":{"role":"spymaster","team":"red"},"seat":{"role":"spymaster","team":"red"},"times_spymaster":0,"won":true},{"candidates":[],"earlier_wins":0,"id":"L5G7DFwk3ff9-4wIFzB4WA.cleo","moves":[0],"name":"Cleo","present":true,"saw_from":{"role":"spymaster","team":"blue"},"seat":{"role":"spymaster","team":"blue"},"times_spymaster":0,"won":false}],"revealed":false,"version":3}','{"case_sensitive":false,"language":"de","words":["Karte0","Karte1","Karte2","Karte3","Karte4","Karte5","Karte6","Karte7","Karte8","Karte9","Karte10","Karte11","Karte12","Karte13","Karte14","Karte15","Karte16","Karte17","Karte18","Karte19","Karte20","Karte21","Karte22","Karte23","Karte24","Karte25","Karte26","Karte27","Karte28","Karte29","Karte30","Karte31","Karte32","Karte33","Karte34","Karte35","Karte36","Karte37","Karte38","Karte39","Karte40","Karte41","Karte42","Karte43","Karte44","Karte45","Karte46","Karte47","Karte48","Karte49"]}',NULL,NULL);
CREATE INDEX running_timers ON rooms (deadline);
CREATE INDEX links_of_room ON links (room);
COMMIT;
PRAGMA user_version = 1;
