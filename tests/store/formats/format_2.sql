BEGIN TRANSACTION;
CREATE TABLE accounts (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	password_hash TEXT, 
	email TEXT, 
	email_confirmed BOOLEAN NOT NULL, 
	email_notices BOOLEAN NOT NULL, 
	unsubscribe_code TEXT NOT NULL, 
	suspended BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (name_key), 
	UNIQUE (unsubscribe_code)
);
INSERT INTO "accounts" VALUES('f20dfad304e4d6e7','Hope','hope','$argon2id$v=19$m=19456,t=2,p=1$NqdSrtVpX4dpAaFZ6lq+vA$gadljmj0oI73lQW4I0ELZvRVJ2Gf2u5O1rLqx1py+Mk',NULL,0,1,'qKkdzEO2Zak8GHH4kxqy0fTx',0,1894006800.0);
INSERT INTO "accounts" VALUES('01da99c48f629451','Ann','ann','$argon2id$v=19$m=19456,t=2,p=1$vmNTPUQnXSkss5It88GWVQ$m8JvKvJG+IDu72m5LwTdR588hZaFsXwvzb09lyjID4s',NULL,0,1,'Mt6xVmrrakmBvXR2U_Msy2AZ',0,1894006800.0);
INSERT INTO "accounts" VALUES('6ea9ac03c834b02d','Bob','bob','$argon2id$v=19$m=19456,t=2,p=1$op0AtOFeHnauBxmPS3uKJg$onkpEd9bsJQWq30YOUJV9mKI+MM34QjaHZHcwLfBAEE',NULL,0,1,'SwmHzZElr3JaGoU1OM8EgQKw',0,1894006800.0);
INSERT INTO "accounts" VALUES('ca0e03a0cfab5f3a','Cy','cy','$argon2id$v=19$m=19456,t=2,p=1$RNoTbCSR2DFxqwk6nAy8MQ$7vZSDsg6pgMur+zhtC9N+0CuYX1GpbP7UbXrpEICg/w',NULL,0,1,'BR3b7QQTalwA2q5fEUdTBtC6',0,1894006800.0);
INSERT INTO "accounts" VALUES('3266a867573f8c43','Dee','dee','$argon2id$v=19$m=19456,t=2,p=1$jud1vFsHxw5zysg92xAacg$33LN46gaBkUa9NYdYL/Y4XqxBR7qp8Y141sG5SvoH9o',NULL,0,1,'Q7hgqRFQdEjM3H14LBMBfJs2',0,1894006800.0);
INSERT INTO "accounts" VALUES('8f623667b101c533','Eve','eve','$argon2id$v=19$m=19456,t=2,p=1$OTKstUTFGpvhsk54soreNQ$TZcTCPblpZOI+/2HMTcRHvQAi6cReMG0OBZaMv/Uyps',NULL,0,1,'qQ0BVydiI98EVQE6RITV1SYE',0,1894006800.0);
INSERT INTO "accounts" VALUES('18d7b0de66d95676','Fay','fay','$argon2id$v=19$m=19456,t=2,p=1$1OwLNoYnweJ9v/LShIL62g$c7MjPyw60Iy4j0rdoAl3bpgwMEJvXeDf6JDDHy4vMog',NULL,0,1,'uY9RR3mMIoOGbhWQyQ_g3ryh',0,1894007100.0);
INSERT INTO "accounts" VALUES('695de07b35b4f42a','Gus','gus','$argon2id$v=19$m=19456,t=2,p=1$YvhU+7SnYFDnMAeuhiuFjA$L3KbUiPBfa7f0vjheydjNVvuKbx6hJ8PNPLhnHBIOpY',NULL,0,1,'J7QI48ZgbQ422e5eBX-Idxvq',0,1894007100.0);
INSERT INTO "accounts" VALUES('62d7aec333b2db28','Hal','hal','$argon2id$v=19$m=19456,t=2,p=1$1mot6DxOn4qbaXH+C3fF4Q$D6oYX28OmFn4jilhM3OOmiy1UQa4kAKf3+R4+hmBSvY',NULL,0,1,'G1vi6GlbHEz6mMW2VaAuTbDv',0,1894007100.0);
INSERT INTO "accounts" VALUES('4c880b0a2ed8d9e3','Ivy','ivy','$argon2id$v=19$m=19456,t=2,p=1$KjUkaztO5X5KUeL/W0m3ng$0pLUDrgsYeF4VxitdgoD8LmPlmocPtV1caA4ogf0Npo',NULL,0,1,'qNPIVSDDgnmJFScA4VKql4nw',0,1894007100.0);
INSERT INTO "accounts" VALUES('8cace8e7453ec0c0','Jo','jo','$argon2id$v=19$m=19456,t=2,p=1$49Nb+FPH3xKW38PTmtnoWw$EfIDTFR5Rzk3WBiG2dXju6rBJETGnAsUFL2ZgCp8Ph4',NULL,0,1,'i7geHdUzAnJDftj3xmL4s9rY',0,1894007100.0);
INSERT INTO "accounts" VALUES('a815fd5f48fd1406','Kit','kit','$argon2id$v=19$m=19456,t=2,p=1$rBuWCGVb3i7dDh8xlw8ygg$wLDGdnm6ptdcxrbokHUhJFvWKzTme26Fm3Ei9CiuPcI',NULL,0,1,'i8TDS3XOfwEraODKu2s6RuFU',0,1894007100.0);
INSERT INTO "accounts" VALUES('a4bf1667a0bc50ba','Lou','lou','$argon2id$v=19$m=19456,t=2,p=1$WQ+Wnaqff5yqVyG7rPtMyA$ytfeU2CGuOCmDgXzY9tWMYwxZ+e1Q5dgWvb6Wf59toA',NULL,0,1,'p5g2Waed96iCXimpOrt_NJpW',0,1894007100.0);
INSERT INTO "accounts" VALUES('2dd56da0d6ab0a13','Max','max','$argon2id$v=19$m=19456,t=2,p=1$y4UYEwYbIiaCtf2EVjGy/w$PxtIOVLjLWFiSV+RfPKBYHuxgM/p9hlJcoJ5mfmy5dU',NULL,0,1,'H0L53RgGq7gMGrxDZaojrgym',0,1894007100.0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE bookmarks (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (game_id, account_id, channel), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "bookmarks" VALUES('2g73rkdd','a815fd5f48fd1406','thread',3);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	post INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES('vsz33e2d',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Vanilla Townie","Vanilla Townie","Mafia Goon","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"3ffafc348a2782bf934f79d6175fbfd8"}');
INSERT INTO "events" VALUES('vsz33e2d',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('vsz33e2d',2,3,'Struck','{"seat":0,"reason":"confirm"}');
INSERT INTO "events" VALUES('vsz33e2d',3,3,'Struck','{"seat":1,"reason":"confirm"}');
INSERT INTO "events" VALUES('vsz33e2d',4,3,'Struck','{"seat":2,"reason":"confirm"}');
INSERT INTO "events" VALUES('vsz33e2d',5,3,'Struck','{"seat":3,"reason":"confirm"}');
INSERT INTO "events" VALUES('vsz33e2d',6,3,'Struck','{"seat":4,"reason":"confirm"}');
INSERT INTO "events" VALUES('vsz33e2d',7,3,'PhaseClosed','{"step":0,"how":"deadline"}');
INSERT INTO "events" VALUES('vsz33e2d',8,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('vsz33e2d',9,4,'Struck','{"seat":0,"reason":"vote"}');
INSERT INTO "events" VALUES('vsz33e2d',10,4,'Struck','{"seat":1,"reason":"vote"}');
INSERT INTO "events" VALUES('vsz33e2d',11,4,'Struck','{"seat":2,"reason":"vote"}');
INSERT INTO "events" VALUES('vsz33e2d',12,4,'Struck','{"seat":3,"reason":"vote"}');
INSERT INTO "events" VALUES('vsz33e2d',13,4,'Struck','{"seat":4,"reason":"vote"}');
INSERT INTO "events" VALUES('vsz33e2d',14,4,'PhaseClosed','{"step":1,"how":"deadline"}');
INSERT INTO "events" VALUES('vsz33e2d',15,4,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4],"needed":3,"choice":null,"how":"deadline"}');
INSERT INTO "events" VALUES('vsz33e2d',16,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('vsz33e2d',17,5,'PhaseClosed','{"step":2,"how":"deadline"}');
INSERT INTO "events" VALUES('vsz33e2d',18,5,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('vsz33e2d',19,5,'DrawNear','{"phases":2}');
INSERT INTO "events" VALUES('2g73rkdd',0,3,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Doctor","Vanilla Townie","Vanilla Townie","Vanilla Townie","1-Shot Vigilante","Mafia Roleblocker","Mafia Goon","Innocent Child","Serial Killer","Mafia Goon","1-Shot Cop","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":1300,"numbers":[1,1,1,55,70,80,90],"numbers_given":true,"seed":"beeb5d0dad695fe5bff48e246414b4b8"}');
INSERT INTO "events" VALUES('2g73rkdd',1,3,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('2g73rkdd',2,3,'Chose','{"seat":8,"choice":"bulletproof"}');
INSERT INTO "events" VALUES('2g73rkdd',3,3,'Readied','{"seat":10,"ready":true}');
INSERT INTO "events" VALUES('2g73rkdd',4,4,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('2g73rkdd',5,4,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('2g73rkdd',6,4,'Announced','{"seat":7,"role":"Innocent Child"}');
INSERT INTO "events" VALUES('2g73rkdd',7,5,'Voted','{"seat":10,"target":6}');
INSERT INTO "events" VALUES('2g73rkdd',8,6,'Unvoted','{"seat":10}');
INSERT INTO "events" VALUES('2g73rkdd',9,7,'Claimed','{"step":1,"seat":10,"role":"Vanilla Townie","target":null,"result":null}');
INSERT INTO "events" VALUES('2g73rkdd',10,8,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('2g73rkdd',11,8,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('2g73rkdd',12,8,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('2g73rkdd',13,8,'Ordered','{"seat":0,"verb":"protect","team":[],"target":10}');
INSERT INTO "events" VALUES('2g73rkdd',14,8,'Ordered','{"seat":6,"verb":"kill","team":[5,6,9],"target":1}');
INSERT INTO "events" VALUES('2g73rkdd',15,8,'Withdrew','{"seat":6,"verb":"kill","team":[5,6,9],"replaced":false}');
INSERT INTO "events" VALUES('2g73rkdd',16,8,'Passed','{"seat":6}');
INSERT INTO "events" VALUES('2g73rkdd',17,8,'Ordered','{"seat":6,"verb":"kill","team":[5,6,9],"target":8}');
INSERT INTO "events" VALUES('2g73rkdd',18,8,'Ordered','{"seat":8,"verb":"kill","team":[],"target":1}');
INSERT INTO "events" VALUES('2g73rkdd',19,8,'Ordered','{"seat":10,"verb":"investigate","team":[],"target":6}');
INSERT INTO "events" VALUES('2g73rkdd',20,9,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('2g73rkdd',21,9,'VestBroke','{"seat":8}');
INSERT INTO "events" VALUES('2g73rkdd',22,9,'Acted','{"step":2,"seat":0,"verb":"protect","target":10,"outcome":"done","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('2g73rkdd',23,9,'Acted','{"step":2,"seat":6,"verb":"kill","target":8,"outcome":"vest","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('2g73rkdd',24,9,'Acted','{"step":2,"seat":8,"verb":"kill","target":1,"outcome":"killed","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('2g73rkdd',25,9,'Acted','{"step":2,"seat":10,"verb":"investigate","target":6,"outcome":"done","by":[],"spent":true,"spent_on_self":false}');
INSERT INTO "events" VALUES('2g73rkdd',26,9,'Died','{"step":2,"seat":1,"role":"Vanilla Townie","fate":"night"}');
INSERT INTO "events" VALUES('2g73rkdd',27,9,'Learned','{"seat":10,"step":2,"verb":"investigate","effect":"investigate","target":6,"result":{"kind":"side","name":"Antitown","seats":[],"holders":[]}}');
INSERT INTO "events" VALUES('2g73rkdd',28,9,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('2g73rkdd',29,11,'Voted','{"seat":10,"target":6}');
INSERT INTO "events" VALUES('hnd34vak',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Hacker","Norton","Mod","User","User"],"groups":[0,0,0,0,0],"pot":500,"numbers":[],"numbers_given":false,"seed":"faf3d83d7a6734437cfe649cb4439db9"}');
INSERT INTO "events" VALUES('hnd34vak',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('hnd34vak',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('hnd34vak',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('hnd34vak',4,3,'Ordered','{"seat":0,"verb":"hack","team":[0],"target":2}');
INSERT INTO "events" VALUES('hnd34vak',5,3,'Ordered','{"seat":1,"verb":"save","team":[],"target":2}');
INSERT INTO "events" VALUES('hnd34vak',6,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('hnd34vak',7,4,'Acted','{"step":1,"seat":0,"verb":"hack","target":2,"outcome":"protected","by":[1],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('hnd34vak',8,4,'Acted','{"step":1,"seat":1,"verb":"save","target":2,"outcome":"done","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('hnd34vak',9,4,'Saved','{"step":1,"seat":2}');
INSERT INTO "events" VALUES('hnd34vak',10,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('hnd34vak',11,5,'Voted','{"seat":0,"target":2}');
INSERT INTO "events" VALUES('hnd34vak',12,6,'Voted','{"seat":1,"target":0}');
INSERT INTO "events" VALUES('hnd34vak',13,7,'Voted','{"seat":2,"target":0}');
INSERT INTO "events" VALUES('hnd34vak',14,8,'Voted','{"seat":3,"target":0}');
INSERT INTO "events" VALUES('hnd34vak',15,9,'Voted','{"seat":4,"target":0}');
INSERT INTO "events" VALUES('hnd34vak',16,10,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('hnd34vak',17,10,'DayEnded','{"step":2,"votes":[[0,2],[1,0],[2,0],[3,0],[4,0]],"living":[0,1,2,3,4],"needed":3,"choice":0,"how":"host"}');
INSERT INTO "events" VALUES('hnd34vak',18,10,'Died','{"step":2,"seat":0,"role":"Hacker","fate":"vote"}');
INSERT INTO "events" VALUES('hnd34vak',19,10,'Ended','{"winner":"Users","reason":"town alone","winners":[1,2,3,4],"sharers":[1,2,3,4],"share":125,"left_over":0}');
INSERT INTO "events" VALUES('6sc63x6s',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["User","User","User","Hacker","Hacker","User","User","User","Mod","Norton","User","User","User"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"a3f1e35b416661d22b34a30a9bf46ea9"}');
INSERT INTO "events" VALUES('6sc63x6s',1,2,'KillsAllotted','{"side":"Hackers","own_kills":true}');
INSERT INTO "events" VALUES('6sc63x6s',2,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('6sc63x6s',3,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('6sc63x6s',4,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('6sc63x6s',5,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('6sc63x6s',6,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('6sc63x6s',7,5,'Voted','{"seat":12,"target":11}');
INSERT INTO "events" VALUES('6sc63x6s',8,6,'Lapsed','{"voters":[12],"orders":[],"unready":[0,1,2,3,4,5,6,7,8,9,10,11,12]}');
INSERT INTO "events" VALUES('6sc63x6s',9,6,'Died','{"step":2,"seat":11,"role":"User","fate":"modkill"}');
INSERT INTO "events" VALUES('qwgf4cqp',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Hacker","Mod","Norton","User","User"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"e8c19ceed76819c745f84e6caca0aca6"}');
INSERT INTO "events" VALUES('qwgf4cqp',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('fatxqq27',0,2,'Dealt','{"names":["Ann","Bob","Cy","Jackdaw","Sandpiper","Bunting","Junco","Curlew","Falcon"],"roles":["Hacker","User","User","User","User","Hacker","Norton","User","Mod"],"groups":[0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"722af29c82f878c148f7cfa1b2c6d7bc"}');
INSERT INTO "events" VALUES('fatxqq27',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('fatxqq27',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('fatxqq27',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('2v3u5sxr',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Mod","Hacker","User","User","Norton"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"8424bd3b72d54e499f232e081f2289a6"}');
INSERT INTO "events" VALUES('2v3u5sxr',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('2v3u5sxr',2,3,'Replaced','{"seat":1,"leaver":"Bob","name":"Max"}');
INSERT INTO "events" VALUES('2v3u5sxr',3,4,'HostActed','{"act":"pause","text":""}');
CREATE TABLE games (
	id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	setup_title TEXT NOT NULL, 
	pot BIGINT NOT NULL, 
	size INTEGER, 
	seed TEXT NOT NULL, 
	host_id TEXT NOT NULL, 
	host TEXT NOT NULL, 
	cohost_id TEXT, 
	cohost TEXT, 
	numbers_by TEXT, 
	invitation TEXT, 
	practice BOOLEAN NOT NULL, 
	listed BOOLEAN NOT NULL, 
	day_seconds INTEGER, 
	night_seconds INTEGER, 
	time_zone TEXT NOT NULL, 
	prod_seconds INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	status TEXT NOT NULL, 
	seated INTEGER NOT NULL, 
	phase TEXT, 
	winner TEXT, 
	began_at DOUBLE, 
	deadline DOUBLE, 
	remind_at DOUBLE, 
	twilight_until DOUBLE, 
	paused_at DOUBLE, 
	due_at DOUBLE, 
	last_posts JSON NOT NULL, 
	hidden JSON NOT NULL, 
	queued JSON NOT NULL, edition INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(cohost_id) REFERENCES accounts (id), 
	FOREIGN KEY(host_id) REFERENCES accounts (id), 
	FOREIGN KEY(numbers_by) REFERENCES accounts (id)
);
INSERT INTO "games" VALUES('vsz33e2d',10,'Near a draw','Mountainous',0,NULL,'3ffafc348a2782bf934f79d6175fbfd8','f20dfad304e4d6e7','Hope',NULL,NULL,NULL,NULL,0,1,100,50,'UTC',0,1894006800.0,'running',5,'Day 2',NULL,1894007100.0,1894007200.0,1894007180.0,NULL,NULL,1894007180.0,'{"thread": 5}','[]','[]',0);
INSERT INTO "games" VALUES('2g73rkdd',37,'By day','C9++',1300,13,'beeb5d0dad695fe5bff48e246414b4b8','f20dfad304e4d6e7','Hope',NULL,NULL,'f20dfad304e4d6e7',NULL,0,1,172800,86400,'UTC',172800,1894007100.0,'running',13,'Day 2',NULL,1894007100.0,1894179900.0,1894158300.0,NULL,NULL,1894158300.0,'{"thread": 12, "mafia": 1, "graveyard": 1}','[10]','[[0, "protect", 10]]',0);
INSERT INTO "games" VALUES('hnd34vak',17,'Over','CB Mafia',500,NULL,'faf3d83d7a6734437cfe649cb4439db9','f20dfad304e4d6e7','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'over',5,'Day 1','Users',1894007100.0,NULL,NULL,NULL,NULL,NULL,'{"thread": 10}','[]','[]',0);
INSERT INTO "games" VALUES('6sc63x6s',19,'After a modkill','CB Mafia',0,NULL,'a3f1e35b416661d22b34a30a9bf46ea9','f20dfad304e4d6e7','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',13,'Day 1',NULL,1894007100.0,1894032000.0,1894027020.0,NULL,NULL,1894027020.0,'{"thread": 6}','[]','[]',0);
INSERT INTO "games" VALUES('q5z7p2xs',3,'Sign-ups','CB Mafia',0,NULL,'782750df5c8455f87fa663a6fcec8d33','f20dfad304e4d6e7','Hope',NULL,NULL,NULL,'Fi_O6Qwny-A3ENx9',0,0,NULL,NULL,'UTC',172800,1894007100.0,'signups',2,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"thread": 1}','[]','[]',0);
INSERT INTO "games" VALUES('qwgf4cqp',7,'Pregame','CB Mafia',0,NULL,'e8c19ceed76819c745f84e6caca0aca6','f20dfad304e4d6e7','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,NULL,1894029900.0,'{"thread": 2}','[]','[]',0);
INSERT INTO "games" VALUES('fatxqq27',6,'At night, with bots','CB Mafia',0,NULL,'722af29c82f878c148f7cfa1b2c6d7bc','f20dfad304e4d6e7','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',9,'Night 1',NULL,1894007100.0,1894068000.0,1894055820.0,NULL,NULL,1894007100.6,'{"thread": 3}','[]','[]',0);
INSERT INTO "games" VALUES('2v3u5sxr',10,'Paused','CB Mafia',0,NULL,'8424bd3b72d54e499f232e081f2289a6','f20dfad304e4d6e7','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,1894007100.0,NULL,'{"thread": 4}','[]','[]',0);
CREATE TABLE members (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	account_id TEXT, 
	name TEXT NOT NULL, 
	standing TEXT NOT NULL, 
	seat INTEGER, 
	prod_at DOUBLE, 
	prodded BOOLEAN NOT NULL, 
	away_until DOUBLE, 
	wake_at DOUBLE, 
	turns INTEGER NOT NULL, 
	side TEXT, 
	role TEXT, 
	won BOOLEAN NOT NULL, 
	payout BIGINT NOT NULL, holder TEXT DEFAULT 'account' NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "members" VALUES('vsz33e2d',1,'01da99c48f629451','Ann','player',0,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('vsz33e2d',2,'6ea9ac03c834b02d','Bob','player',1,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('vsz33e2d',3,'ca0e03a0cfab5f3a','Cy','player',2,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('vsz33e2d',4,'3266a867573f8c43','Dee','player',3,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('vsz33e2d',5,'8f623667b101c533','Eve','player',4,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2g73rkdd',1,'01da99c48f629451','Ann','player',0,1894179900.0,0,1894179900.0,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2g73rkdd',2,'6ea9ac03c834b02d','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2g73rkdd',3,'ca0e03a0cfab5f3a','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2g73rkdd',4,'3266a867573f8c43','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2g73rkdd',5,'8f623667b101c533','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2g73rkdd',6,'18d7b0de66d95676','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2g73rkdd',7,'695de07b35b4f42a','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2g73rkdd',8,'62d7aec333b2db28','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2g73rkdd',9,'4c880b0a2ed8d9e3','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2g73rkdd',10,'8cace8e7453ec0c0','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2g73rkdd',11,'a815fd5f48fd1406','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2g73rkdd',12,'a4bf1667a0bc50ba','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2g73rkdd',13,'2dd56da0d6ab0a13','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('hnd34vak',1,'01da99c48f629451','Ann','player',0,1894179900.0,0,NULL,NULL,0,'Hackers','Hacker',0,0,'account');
INSERT INTO "members" VALUES('hnd34vak',2,'6ea9ac03c834b02d','Bob','player',1,1894179900.0,0,NULL,NULL,0,'Users','Norton',1,125,'account');
INSERT INTO "members" VALUES('hnd34vak',3,'ca0e03a0cfab5f3a','Cy','player',2,1894179900.0,0,NULL,NULL,0,'Users','Mod',1,125,'account');
INSERT INTO "members" VALUES('hnd34vak',4,'3266a867573f8c43','Dee','player',3,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account');
INSERT INTO "members" VALUES('hnd34vak',5,'8f623667b101c533','Eve','player',4,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account');
INSERT INTO "members" VALUES('6sc63x6s',1,'01da99c48f629451','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('6sc63x6s',2,'6ea9ac03c834b02d','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('6sc63x6s',3,'ca0e03a0cfab5f3a','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('6sc63x6s',4,'3266a867573f8c43','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('6sc63x6s',5,'8f623667b101c533','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('6sc63x6s',6,'18d7b0de66d95676','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('6sc63x6s',7,'695de07b35b4f42a','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('6sc63x6s',8,'62d7aec333b2db28','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('6sc63x6s',9,'4c880b0a2ed8d9e3','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('6sc63x6s',10,'8cace8e7453ec0c0','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('6sc63x6s',11,'a815fd5f48fd1406','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('6sc63x6s',12,'a4bf1667a0bc50ba','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('6sc63x6s',13,'2dd56da0d6ab0a13','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('q5z7p2xs',1,'01da99c48f629451','Ann','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('q5z7p2xs',2,'6ea9ac03c834b02d','Bob','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qwgf4cqp',1,'01da99c48f629451','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qwgf4cqp',2,'6ea9ac03c834b02d','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qwgf4cqp',3,'ca0e03a0cfab5f3a','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qwgf4cqp',4,'3266a867573f8c43','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('qwgf4cqp',5,'8f623667b101c533','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('fatxqq27',1,'01da99c48f629451','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('fatxqq27',2,'6ea9ac03c834b02d','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('fatxqq27',3,'ca0e03a0cfab5f3a','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('fatxqq27',4,NULL,'Jackdaw','player',3,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('fatxqq27',5,NULL,'Sandpiper','player',4,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('fatxqq27',6,NULL,'Bunting','player',5,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('fatxqq27',7,NULL,'Junco','player',6,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('fatxqq27',8,NULL,'Curlew','player',7,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('fatxqq27',9,NULL,'Falcon','player',8,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot');
INSERT INTO "members" VALUES('2v3u5sxr',1,'01da99c48f629451','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2v3u5sxr',2,'6ea9ac03c834b02d','Bob','replaced',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2v3u5sxr',3,'ca0e03a0cfab5f3a','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2v3u5sxr',4,'3266a867573f8c43','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2v3u5sxr',5,'8f623667b101c533','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
INSERT INTO "members" VALUES('2v3u5sxr',6,'2dd56da0d6ab0a13','Max','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account');
CREATE TABLE notes (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id, account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "notes" VALUES('2g73rkdd','a815fd5f48fd1406','Watch the quiet ones.');
CREATE TABLE notices (
	id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	title TEXT NOT NULL, 
	text TEXT NOT NULL, 
	link TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	seen BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000000bc577d92','01da99c48f629451','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/vsz33e2d',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000001427e757b','6ea9ac03c834b02d','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/vsz33e2d',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000232811f77','ca0e03a0cfab5f3a','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/vsz33e2d',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca0000000000000036d6525db','3266a867573f8c43','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/vsz33e2d',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000004bb3528f5','8f623667b101c533','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/vsz33e2d',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca0000000000000057f85df38','f20dfad304e4d6e7','phase','Near a draw','Pregame has begun.','/games/vsz33e2d',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000006e989fa80','01da99c48f629451','phase','Near a draw','Day 1 has begun.','/games/vsz33e2d',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000007c4be2bc3','6ea9ac03c834b02d','phase','Near a draw','Day 1 has begun.','/games/vsz33e2d',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000008add6fd24','ca0e03a0cfab5f3a','phase','Near a draw','Day 1 has begun.','/games/vsz33e2d',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000009574ab73a','3266a867573f8c43','phase','Near a draw','Day 1 has begun.','/games/vsz33e2d',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000abb9f0af0','8f623667b101c533','phase','Near a draw','Day 1 has begun.','/games/vsz33e2d',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000bd8f15df0','f20dfad304e4d6e7','phase','Near a draw','Day 1 has begun.','/games/vsz33e2d',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000c7cda386d','01da99c48f629451','strike','Near a draw','You have a strike for not confirming your role.','/games/vsz33e2d',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000ded5eb81e','6ea9ac03c834b02d','strike','Near a draw','You have a strike for not confirming your role.','/games/vsz33e2d',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000ed6b4a361','ca0e03a0cfab5f3a','strike','Near a draw','You have a strike for not confirming your role.','/games/vsz33e2d',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000f06fb93bd','3266a867573f8c43','strike','Near a draw','You have a strike for not confirming your role.','/games/vsz33e2d',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000001084a2fbca','8f623667b101c533','strike','Near a draw','You have a strike for not confirming your role.','/games/vsz33e2d',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000118668293c','01da99c48f629451','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/vsz33e2d',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000012cbd6d227','6ea9ac03c834b02d','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/vsz33e2d',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000135ecc5fab','ca0e03a0cfab5f3a','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/vsz33e2d',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001430269bde','3266a867573f8c43','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/vsz33e2d',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001552857de4','8f623667b101c533','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/vsz33e2d',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000168115403f','f20dfad304e4d6e7','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/vsz33e2d',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000017f942f492','01da99c48f629451','strike','Near a draw','You have a strike for not voting.','/games/vsz33e2d',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001833001a33','6ea9ac03c834b02d','strike','Near a draw','You have a strike for not voting.','/games/vsz33e2d',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000197c6dcef8','ca0e03a0cfab5f3a','strike','Near a draw','You have a strike for not voting.','/games/vsz33e2d',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001aa2857755','3266a867573f8c43','strike','Near a draw','You have a strike for not voting.','/games/vsz33e2d',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001b6969e568','8f623667b101c533','strike','Near a draw','You have a strike for not voting.','/games/vsz33e2d',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001c2a7f2e7a','01da99c48f629451','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/vsz33e2d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001d298bced2','6ea9ac03c834b02d','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/vsz33e2d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001edf6ef561','ca0e03a0cfab5f3a','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/vsz33e2d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001fc2c3dad6','3266a867573f8c43','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/vsz33e2d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000200d6118c0','8f623667b101c533','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/vsz33e2d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000021825d513d','f20dfad304e4d6e7','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/vsz33e2d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000221842cb3c','01da99c48f629451','role','By day','Your role is ready. Read it, and confirm that you have.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000023edb4149b','6ea9ac03c834b02d','role','By day','Your role is ready. Read it, and confirm that you have.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000243b3312b3','ca0e03a0cfab5f3a','role','By day','Your role is ready. Read it, and confirm that you have.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000254b618921','3266a867573f8c43','role','By day','Your role is ready. Read it, and confirm that you have.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000267b9327aa','8f623667b101c533','role','By day','Your role is ready. Read it, and confirm that you have.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000273ba4b55e','18d7b0de66d95676','role','By day','Your role is ready. Read it, and confirm that you have.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000288c18f47c','695de07b35b4f42a','role','By day','Your role is ready. Read it, and confirm that you have.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000029ca6275e6','62d7aec333b2db28','role','By day','Your role is ready. Read it, and confirm that you have.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002afb30baf6','4c880b0a2ed8d9e3','role','By day','Your role is ready. Read it, and confirm that you have.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002b55b2ad09','8cace8e7453ec0c0','role','By day','Your role is ready. Read it, and confirm that you have.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002c2ec2421d','a815fd5f48fd1406','role','By day','Your role is ready. Read it, and confirm that you have.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002dd65a0411','a4bf1667a0bc50ba','role','By day','Your role is ready. Read it, and confirm that you have.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002ed1bdd93b','2dd56da0d6ab0a13','role','By day','Your role is ready. Read it, and confirm that you have.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002f4dcd9216','f20dfad304e4d6e7','phase','By day','Pregame has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000304b623950','01da99c48f629451','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003128e82465','6ea9ac03c834b02d','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000032026d3316','ca0e03a0cfab5f3a','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000033b7e081ab','3266a867573f8c43','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000034a5715e9b','8f623667b101c533','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003511e73bb7','18d7b0de66d95676','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003647bf2a73','695de07b35b4f42a','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000371727adae','62d7aec333b2db28','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000038811acc60','4c880b0a2ed8d9e3','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000398f30dc5a','8cace8e7453ec0c0','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003a52234bb6','a815fd5f48fd1406','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003bf55a046c','a4bf1667a0bc50ba','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003c5ddc997e','2dd56da0d6ab0a13','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003deeb58f91','f20dfad304e4d6e7','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003e29c04dbd','01da99c48f629451','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003f1ec9ae53','6ea9ac03c834b02d','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000040c203cb5a','ca0e03a0cfab5f3a','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000415ce86b94','3266a867573f8c43','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000422f042041','8f623667b101c533','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004308a01fae','18d7b0de66d95676','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000044e92cd2d3','695de07b35b4f42a','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000045346937d3','62d7aec333b2db28','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000469c66ffa4','4c880b0a2ed8d9e3','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000047588cf1b1','8cace8e7453ec0c0','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000048ec805774','a815fd5f48fd1406','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000049a24de441','a4bf1667a0bc50ba','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004ac4e0c3ec','2dd56da0d6ab0a13','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004b1d349d0f','f20dfad304e4d6e7','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004ce94ca502','01da99c48f629451','phase','By day','Bob (Vanilla Townie) was killed; Day 2 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004dd4f6afa1','6ea9ac03c834b02d','phase','By day','Bob (Vanilla Townie) was killed; Day 2 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004e13ca0f98','ca0e03a0cfab5f3a','phase','By day','Bob (Vanilla Townie) was killed; Day 2 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004fa3913917','3266a867573f8c43','phase','By day','Bob (Vanilla Townie) was killed; Day 2 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000507a021a70','8f623667b101c533','phase','By day','Bob (Vanilla Townie) was killed; Day 2 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000510fc1238c','18d7b0de66d95676','phase','By day','Bob (Vanilla Townie) was killed; Day 2 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000052874e319b','695de07b35b4f42a','phase','By day','Bob (Vanilla Townie) was killed; Day 2 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005337d700ff','62d7aec333b2db28','phase','By day','Bob (Vanilla Townie) was killed; Day 2 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000543b597147','4c880b0a2ed8d9e3','phase','By day','Bob (Vanilla Townie) was killed; Day 2 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000055cb9a3025','8cace8e7453ec0c0','phase','By day','Bob (Vanilla Townie) was killed; Day 2 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005615f7d8d1','a815fd5f48fd1406','phase','By day','Bob (Vanilla Townie) was killed; Day 2 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005708108ae9','a4bf1667a0bc50ba','phase','By day','Bob (Vanilla Townie) was killed; Day 2 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000058d29595e3','2dd56da0d6ab0a13','phase','By day','Bob (Vanilla Townie) was killed; Day 2 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005978852579','f20dfad304e4d6e7','phase','By day','Bob (Vanilla Townie) was killed; Day 2 has begun.','/games/2g73rkdd',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005a17df0417','695de07b35b4f42a','mention','By day','Kit mentioned you.','/games/2g73rkdd/posts/11',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005b702cb104','01da99c48f629451','role','Over','Your role is ready. Read it, and confirm that you have.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005cb24f932b','6ea9ac03c834b02d','role','Over','Your role is ready. Read it, and confirm that you have.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005da89fb943','ca0e03a0cfab5f3a','role','Over','Your role is ready. Read it, and confirm that you have.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005eac4fd6b7','3266a867573f8c43','role','Over','Your role is ready. Read it, and confirm that you have.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005fcf9dbbd3','8f623667b101c533','role','Over','Your role is ready. Read it, and confirm that you have.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000060bb8bad34','f20dfad304e4d6e7','phase','Over','Pregame has begun.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000061e78eae1a','01da99c48f629451','phase','Over','Night 1 has begun.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000626b40834b','6ea9ac03c834b02d','phase','Over','Night 1 has begun.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000063c4f29e40','ca0e03a0cfab5f3a','phase','Over','Night 1 has begun.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000064235b4a9b','3266a867573f8c43','phase','Over','Night 1 has begun.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000654cbd939b','8f623667b101c533','phase','Over','Night 1 has begun.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000669bdf21f9','f20dfad304e4d6e7','phase','Over','Night 1 has begun.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000067ca799b30','01da99c48f629451','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000068aef53e68','6ea9ac03c834b02d','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000069be9701e6','ca0e03a0cfab5f3a','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006a772a1fc0','3266a867573f8c43','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006b68238771','8f623667b101c533','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006c309de4f6','f20dfad304e4d6e7','phase','Over','Nobody was fried; Cy was saved; Day 1 has begun.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006deb2dde79','01da99c48f629451','phase','Over','Ann (Hacker) was banned; the Users win.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006e02cb26a1','6ea9ac03c834b02d','phase','Over','Ann (Hacker) was banned; the Users win.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006f805cd5c0','ca0e03a0cfab5f3a','phase','Over','Ann (Hacker) was banned; the Users win.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000070d2bdc47d','3266a867573f8c43','phase','Over','Ann (Hacker) was banned; the Users win.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000071a1a3b548','8f623667b101c533','phase','Over','Ann (Hacker) was banned; the Users win.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000072a7a99699','f20dfad304e4d6e7','phase','Over','Ann (Hacker) was banned; the Users win.','/games/hnd34vak',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007307c80f8e','01da99c48f629451','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000746d36989d','6ea9ac03c834b02d','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000752a5cc515','ca0e03a0cfab5f3a','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007686939578','3266a867573f8c43','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000077f46035b9','8f623667b101c533','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000787d4550c5','18d7b0de66d95676','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000792ebdf479','695de07b35b4f42a','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007af9dff88c','62d7aec333b2db28','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007b23c1887f','4c880b0a2ed8d9e3','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007c66c209b8','8cace8e7453ec0c0','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007d3104162e','a815fd5f48fd1406','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007e159f5685','a4bf1667a0bc50ba','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007ff040d047','2dd56da0d6ab0a13','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000806218d926','f20dfad304e4d6e7','phase','After a modkill','Pregame has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008131614fd4','01da99c48f629451','phase','After a modkill','Night 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000828e8426b7','6ea9ac03c834b02d','phase','After a modkill','Night 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000832aba65cb','ca0e03a0cfab5f3a','phase','After a modkill','Night 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008482d2227d','3266a867573f8c43','phase','After a modkill','Night 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008504d2d3ea','8f623667b101c533','phase','After a modkill','Night 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008653686941','18d7b0de66d95676','phase','After a modkill','Night 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000871cc35331','695de07b35b4f42a','phase','After a modkill','Night 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000088673764a3','62d7aec333b2db28','phase','After a modkill','Night 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008903623bcd','4c880b0a2ed8d9e3','phase','After a modkill','Night 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008afb8ad76e','8cace8e7453ec0c0','phase','After a modkill','Night 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008b2bff4abe','a815fd5f48fd1406','phase','After a modkill','Night 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008cf542288f','a4bf1667a0bc50ba','phase','After a modkill','Night 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008db171a090','2dd56da0d6ab0a13','phase','After a modkill','Night 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008ee65d9a40','f20dfad304e4d6e7','phase','After a modkill','Night 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008f39ed2b1a','01da99c48f629451','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009069f12587','6ea9ac03c834b02d','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000915f9f21f4','ca0e03a0cfab5f3a','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000092d5a99805','3266a867573f8c43','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009385a1c05d','8f623667b101c533','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000094c1926af6','18d7b0de66d95676','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000095312d993a','695de07b35b4f42a','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000096808f8dd2','62d7aec333b2db28','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000973dd77569','4c880b0a2ed8d9e3','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009839e0adf1','8cace8e7453ec0c0','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000099d252896e','a815fd5f48fd1406','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009a3316eaa5','a4bf1667a0bc50ba','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009b7aa39a69','2dd56da0d6ab0a13','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009cd9d82871','f20dfad304e4d6e7','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009de94256c6','01da99c48f629451','host','After a modkill','Lou (User) was modkilled.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009eee3c3cd3','6ea9ac03c834b02d','host','After a modkill','Lou (User) was modkilled.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009faa773d15','ca0e03a0cfab5f3a','host','After a modkill','Lou (User) was modkilled.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a0b8906b7e','3266a867573f8c43','host','After a modkill','Lou (User) was modkilled.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a1fcc31cdd','8f623667b101c533','host','After a modkill','Lou (User) was modkilled.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a2d8698258','18d7b0de66d95676','host','After a modkill','Lou (User) was modkilled.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a3f82031f3','695de07b35b4f42a','host','After a modkill','Lou (User) was modkilled.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a45d78852a','62d7aec333b2db28','host','After a modkill','Lou (User) was modkilled.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a5a00dff15','4c880b0a2ed8d9e3','host','After a modkill','Lou (User) was modkilled.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a658419df7','8cace8e7453ec0c0','host','After a modkill','Lou (User) was modkilled.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a7f172c1ea','a815fd5f48fd1406','host','After a modkill','Lou (User) was modkilled.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a8eee54f15','a4bf1667a0bc50ba','host','After a modkill','Lou (User) was modkilled.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a92959f808','2dd56da0d6ab0a13','host','After a modkill','Lou (User) was modkilled.','/games/6sc63x6s',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000aacdd5ac1e','01da99c48f629451','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/qwgf4cqp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000abd5ffcd98','6ea9ac03c834b02d','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/qwgf4cqp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ac06c11cdd','ca0e03a0cfab5f3a','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/qwgf4cqp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ad065ff8fd','3266a867573f8c43','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/qwgf4cqp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ae2cf1f1f4','8f623667b101c533','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/qwgf4cqp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000af041570be','f20dfad304e4d6e7','phase','Pregame','Pregame has begun.','/games/qwgf4cqp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b0f560d535','01da99c48f629451','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/fatxqq27',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b1a546aec7','6ea9ac03c834b02d','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/fatxqq27',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b266273640','ca0e03a0cfab5f3a','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/fatxqq27',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b398ae9143','f20dfad304e4d6e7','phase','At night, with bots','Pregame has begun.','/games/fatxqq27',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b46250b6a9','01da99c48f629451','phase','At night, with bots','Night 1 has begun.','/games/fatxqq27',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b545a77be5','6ea9ac03c834b02d','phase','At night, with bots','Night 1 has begun.','/games/fatxqq27',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b6df527c81','ca0e03a0cfab5f3a','phase','At night, with bots','Night 1 has begun.','/games/fatxqq27',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b7a9d7eeee','f20dfad304e4d6e7','phase','At night, with bots','Night 1 has begun.','/games/fatxqq27',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b88cce7700','01da99c48f629451','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/2v3u5sxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b9c87bd8c2','6ea9ac03c834b02d','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/2v3u5sxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000baf526c8f8','ca0e03a0cfab5f3a','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/2v3u5sxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bb88b5454b','3266a867573f8c43','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/2v3u5sxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bcc25ae88a','8f623667b101c533','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/2v3u5sxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bd418cd0b6','f20dfad304e4d6e7','phase','Paused','Pregame has begun.','/games/2v3u5sxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000be5e7d0da6','6ea9ac03c834b02d','seat','Paused','Your seat has gone to Max.','/games/2v3u5sxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bf85df2b17','2dd56da0d6ab0a13','role','Paused','You take over from Bob. Your role is ready.','/games/2v3u5sxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c01cbe0f04','01da99c48f629451','host','Paused','The host paused the game.','/games/2v3u5sxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c16cb7d063','2dd56da0d6ab0a13','host','Paused','The host paused the game.','/games/2v3u5sxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c2ab3b7345','ca0e03a0cfab5f3a','host','Paused','The host paused the game.','/games/2v3u5sxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c35ee32817','3266a867573f8c43','host','Paused','The host paused the game.','/games/2v3u5sxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c403fd344b','8f623667b101c533','host','Paused','The host paused the game.','/games/2v3u5sxr',1894007100.0,0);
CREATE TABLE outbox (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	address TEXT, 
	subject TEXT NOT NULL, 
	text TEXT NOT NULL, 
	link TEXT NOT NULL, 
	unsubscribe TEXT, 
	attempts INTEGER NOT NULL, 
	due_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE plans (
	game_id TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "plans" VALUES('vsz33e2d','{"setup":"mountainous","title":"Near a draw","setup_file":null,"options":{"mafia":1,"stalemate":4,"compulsory_votes":true},"pot":0,"size":null,"private":false,"day_seconds":100,"night_seconds":null,"time_zone":"UTC","prod_seconds":null}');
INSERT INTO "plans" VALUES('2g73rkdd','{"setup":"c9pp","title":"By day","setup_file":null,"options":{},"pot":1300,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null}');
INSERT INTO "plans" VALUES('hnd34vak','{"setup":"cb","title":"Over","setup_file":null,"options":{},"pot":500,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null}');
INSERT INTO "plans" VALUES('6sc63x6s','{"setup":"cb","title":"After a modkill","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null}');
INSERT INTO "plans" VALUES('q5z7p2xs','{"setup":"cb","title":"Sign-ups","setup_file":null,"options":{},"pot":0,"size":null,"private":true,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null}');
INSERT INTO "plans" VALUES('qwgf4cqp','{"setup":"cb","title":"Pregame","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null}');
INSERT INTO "plans" VALUES('fatxqq27','{"setup":"cb","title":"At night, with bots","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null}');
INSERT INTO "plans" VALUES('2v3u5sxr','{"setup":"cb","title":"Paused","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null}');
CREATE TABLE posts (
	game_id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	author TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	phase TEXT, 
	at DOUBLE NOT NULL, 
	text TEXT NOT NULL, 
	html TEXT NOT NULL, 
	PRIMARY KEY (game_id, channel, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "posts" VALUES('vsz33e2d','thread',1,'Daystart','news',NULL,1894006800.0,'Sign-ups are open for Mountainous, hosted by Hope.

The deal will follow from a secret seed with the hash 0ab0a321503a4f9e861c5c76f4a7ff79b8d7fcad40d8f36f0371ec39339b8fb4.','<p>Sign-ups are open for Mountainous, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 0ab0a321503a4f9e861c5c76f4a7ff79b8d7fcad40d8f36f0371ec39339b8fb4.</p>');
INSERT INTO "posts" VALUES('vsz33e2d','thread',2,'Daystart','phase','Pregame',1894006800.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('vsz33e2d','thread',3,'Daystart','phase','Day 1',1894006900.0,'Day 1 begins
============

With 5 alive, it takes 3 votes to eliminate.','<h3>Day 1 begins</h3>
<p>With 5 alive, it takes 3 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('vsz33e2d','thread',4,'Daystart','phase','Night 1',1894007000.0,'Day 1 is over
=============

Not voting (5): Ann, Bob, Cy, Dee, Eve

Voting is compulsory, so each player who did not gets a strike.

There were no votes, so nobody is eliminated.

Night 1 begins
==============

5 are alive. Those with a night action may now give their orders.','<h3>Day 1 is over</h3>
<p>Not voting (5): Ann, Bob, Cy, Dee, Eve</p>
<p>Voting is compulsory, so each player who did not gets a strike.</p>
<p>There were no votes, so nobody is eliminated.</p>
<h3>Night 1 begins</h3>
<p>5 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('vsz33e2d','thread',5,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
===============

Nobody was killed in the night.

Day 2 begins
============

With 5 alive, it takes 3 votes to eliminate.

If 2 phases, this one included, pass without a death, the game ends in a draw.','<h3>Night 1 is over</h3>
<p>Nobody was killed in the night.</p>
<h3>Day 2 begins</h3>
<p>With 5 alive, it takes 3 votes to eliminate.</p>
<p>If 2 phases, this one included, pass without a death, the game ends in a draw.</p>');
INSERT INTO "posts" VALUES('2g73rkdd','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for C9++, hosted by Hope.

The deal will follow from a secret seed with the hash e5544251c607720f9d6a40211471452ca4003b6d61ec16cbdaf4d3d02888412d.','<p>Sign-ups are open for C9++, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash e5544251c607720f9d6a40211471452ca4003b6d61ec16cbdaf4d3d02888412d.</p>');
INSERT INTO "posts" VALUES('2g73rkdd','thread',2,'Daystart','news',NULL,1894007100.0,'The host, Hope, gave the numbers for the roll, and so knows the setup.','<p>The host, Hope, gave the numbers for the roll, and so knows the setup.</p>');
INSERT INTO "posts" VALUES('2g73rkdd','thread',3,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('2g73rkdd','thread',4,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 13 alive, it takes 7 votes to eliminate.

The host confirms that Hal is an Innocent Child.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate.</p>
<p>The host confirms that Hal is an Innocent Child.</p>');
INSERT INTO "posts" VALUES('2g73rkdd','thread',5,'Kit','move','Day 1',1894007100.0,'[b]Vote: Gus[/b]','<p><span class="vote">Vote: Gus</span></p>');
INSERT INTO "posts" VALUES('2g73rkdd','thread',6,'Kit','move','Day 1',1894007100.0,'[b]Unvote[/b]','<p><span class="vote">Unvote</span></p>');
INSERT INTO "posts" VALUES('2g73rkdd','thread',7,'Kit','move','Day 1',1894007100.0,'I am a Vanilla Townie.','<p><span class="claim">I am a Vanilla Townie.</span></p>');
INSERT INTO "posts" VALUES('2g73rkdd','thread',8,'Daystart','phase','Night 1',1894007100.0,'Day 1 is over
=============

The host closed Day 1.

Not voting (13): Ann, Bob, Cy, Dee, Eve, Fay, Gus, Hal, Ivy, Jo, Kit, Lou, Max

There were no votes, so nobody is eliminated.

Night 1 begins
==============

13 are alive. Those with a night action may now give their orders.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<p>Not voting (13): Ann, Bob, Cy, Dee, Eve, Fay, Gus, Hal, Ivy, Jo, Kit, Lou, Max</p>
<p>There were no votes, so nobody is eliminated.</p>
<h3>Night 1 begins</h3>
<p>13 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('2g73rkdd','mafia',1,'Gus','post','Night 1',1894007100.0,'Whom do we take?','<p>Whom do we take?</p>');
INSERT INTO "posts" VALUES('2g73rkdd','thread',9,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Bob was killed. They were a Vanilla Townie.

Day 2 begins
============

With 12 alive, it takes 7 votes to eliminate.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p><strong>Bob</strong> was killed. They were a Vanilla Townie.</p>
<h3>Day 2 begins</h3>
<p>With 12 alive, it takes 7 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('2g73rkdd','graveyard',1,'Bob','post','Day 2',1894007100.0,'So soon.','<p>So soon.</p>');
INSERT INTO "posts" VALUES('2g73rkdd','thread',10,'Gus','post','Day 2',1894007100.0,'Grüße, 世界 🎲','<p>Grüße, 世界 🎲</p>');
INSERT INTO "posts" VALUES('2g73rkdd','thread',11,'Kit','post','Day 2',1894007100.0,'I don''t trust @Gus.

**Vote: Gus**','<p>I don''t trust <span class="mention">@Gus</span>.</p>
<p><strong>Vote: Gus</strong></p>');
INSERT INTO "posts" VALUES('2g73rkdd','thread',12,'Daystart','news','Day 2',1894007100.0,'Ann is away until 09 January, 09:05 UTC.','<p>Ann is away until 09 January, 09:05 UTC.</p>');
INSERT INTO "posts" VALUES('hnd34vak','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash a8c63ec56190d421804ebf6f1cbabd1dd892fed21f3e6cc2a003bbab9a2d231c.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash a8c63ec56190d421804ebf6f1cbabd1dd892fed21f3e6cc2a003bbab9a2d231c.</p>');
INSERT INTO "posts" VALUES('hnd34vak','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('hnd34vak','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

5 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>5 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('hnd34vak','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Nobody was fried in the night.

Cy was attacked in the night, and was saved.

Day 1 begins
============

5 are alive. When the day ends the most votes decide, and a tie means no ban.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p>Nobody was fried in the night.</p>
<p>Cy was attacked in the night, and was saved.</p>
<h3>Day 1 begins</h3>
<p>5 are alive. When the day ends the most votes decide, and a tie means no ban.</p>');
INSERT INTO "posts" VALUES('hnd34vak','thread',5,'Ann','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('hnd34vak','thread',6,'Bob','move','Day 1',1894007100.0,'[b]Vote: Ann[/b]','<p><span class="vote">Vote: Ann</span></p>');
INSERT INTO "posts" VALUES('hnd34vak','thread',7,'Cy','move','Day 1',1894007100.0,'[b]Vote: Ann[/b]','<p><span class="vote">Vote: Ann</span></p>');
INSERT INTO "posts" VALUES('hnd34vak','thread',8,'Dee','move','Day 1',1894007100.0,'[b]Vote: Ann[/b]','<p><span class="vote">Vote: Ann</span></p>');
INSERT INTO "posts" VALUES('hnd34vak','thread',9,'Eve','move','Day 1',1894007100.0,'[b]Vote: Ann[/b]','<p><span class="vote">Vote: Ann</span></p>');
INSERT INTO "posts" VALUES('hnd34vak','thread',10,'Daystart','phase','Day 1',1894007100.0,'Day 1 is over
=============

The host closed Day 1.

- Ann (4): Bob, Cy, Dee, Eve
- Cy (1): Ann

Ann is banned with 4 of 5 possible votes.

Ann was a Hacker.

The Users win
=============

None of their enemies is left alive.

Congratulations to Bob, Cy, Dee and Eve.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<ul><li><strong>Ann</strong> (4): Bob, Cy, Dee, Eve</li><li><strong>Cy</strong> (1): Ann</li></ul>
<p>Ann is banned with 4 of 5 possible votes.</p>
<p><strong>Ann</strong> was a Hacker.</p>
<h3>The Users win</h3>
<p>None of their enemies is left alive.</p>
<p>Congratulations to Bob, Cy, Dee and Eve.</p>');
INSERT INTO "posts" VALUES('6sc63x6s','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 8b0a73e0b37cb655c589ab24514efb54922d128baab1364515215820db2013cd.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 8b0a73e0b37cb655c589ab24514efb54922d128baab1364515215820db2013cd.</p>');
INSERT INTO "posts" VALUES('6sc63x6s','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('6sc63x6s','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

13 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>13 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('6sc63x6s','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Nobody was fried in the night.

Day 1 begins
============

13 are alive. When the day ends the most votes decide, and a tie means no ban.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p>Nobody was fried in the night.</p>
<h3>Day 1 begins</h3>
<p>13 are alive. When the day ends the most votes decide, and a tie means no ban.</p>');
INSERT INTO "posts" VALUES('6sc63x6s','thread',5,'Max','move','Day 1',1894007100.0,'[b]Vote: Lou[/b]','<p><span class="vote">Vote: Lou</span></p>');
INSERT INTO "posts" VALUES('6sc63x6s','thread',6,'Daystart','news','Day 1',1894007100.0,'Lou was modkilled. They were a User.','<p><strong>Lou</strong> was modkilled. They were a User.</p>');
INSERT INTO "posts" VALUES('q5z7p2xs','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 3658873136613e54160c51b832f222c1a1b3818939e22133e2e4e1093b24e651.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 3658873136613e54160c51b832f222c1a1b3818939e22133e2e4e1093b24e651.</p>');
INSERT INTO "posts" VALUES('qwgf4cqp','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash d477090ecc64ba9516baf2505dbb8e0d0d5707d103e77a103eb2ec4d6ca3ff14.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash d477090ecc64ba9516baf2505dbb8e0d0d5707d103e77a103eb2ec4d6ca3ff14.</p>');
INSERT INTO "posts" VALUES('qwgf4cqp','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('fatxqq27','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 7e5c0b7e04fbd8c960080c719b6b81f71fd2d46ad4bbd01bfe66b55099aa000a.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 7e5c0b7e04fbd8c960080c719b6b81f71fd2d46ad4bbd01bfe66b55099aa000a.</p>');
INSERT INTO "posts" VALUES('fatxqq27','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('fatxqq27','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

9 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>9 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('2v3u5sxr','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash f4dbcedcd260ca0245ec279cf16c00f9b2dbbca2809547f2602f0548ee96aa8d.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash f4dbcedcd260ca0245ec279cf16c00f9b2dbbca2809547f2602f0548ee96aa8d.</p>');
INSERT INTO "posts" VALUES('2v3u5sxr','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('2v3u5sxr','thread',3,'Daystart','news','Pregame',1894007100.0,'Max replaces Bob.','<p>Max replaces Bob.</p>');
INSERT INTO "posts" VALUES('2v3u5sxr','thread',4,'Daystart','news','Pregame',1894007100.0,'The host paused the game.','<p>The host paused the game.</p>');
CREATE TABLE receipts (
	account_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	reply JSON, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (account_id, "key"), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "receipts" VALUES('a815fd5f48fd1406','first','3c3caaa502580a40677e7bd28d790cda4262170026212fe517530973e8ea8888','{"number": 11, "receipt": "Your vote is for Gus.", "phase": "Day 2"}',1894007100.0);
CREATE TABLE setups (
	game_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "setups" VALUES('vsz33e2d','name = "mountainous"
title = "Mountainous"
summary = "Goons and Townies, and no powers at all: only the talk can find the Mafia."

[sides.Town]
kind = "town"
reads = "Town"

[sides.Mafia]
kind = "mafia"
reads = "Antitown"

[roles."Vanilla Townie"]
side = "Town"
abilities = []
vest = 0
plain = "Vanilla"
announced = false
grouped = false

[roles."Vanilla Townie".choices]

[roles."Mafia Goon"]
side = "Mafia"
abilities = [
    { verb = "kill", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
plain = "Vanilla"
announced = false
grouped = false

[roles."Mafia Goon".choices]

[deal]
min_players = 3
max_players = 50
fill = "Vanilla Townie"
usual_players = 13
always = []
one_of = []
mafia_role = "Mafia Goon"
mafia_by_size = [
    { players = 3, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "day"
mafia = 1
change_votes = true
withdraw_votes = true
self_votes = true
nobody_votes = true
compulsory_votes = true
hammer = true
deadline = "majority"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "latest"
own_kills_above = 0
saves = "silent"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 4
strikes = 3
town_pot = "everyone"
modkilled_share = true

[words]
eliminate = "eliminate"
eliminated = "eliminated"
elimination = "elimination"
nobody = "No Elimination"
killed = "killed"
');
INSERT INTO "setups" VALUES('2g73rkdd','name = "c9pp"
title = "C9++"
summary = "Thirteen players and a secret roll. The stronger the Town, the stronger the Mafia, and half of all games hide a Serial Killer."

[sides.Town]
kind = "town"
reads = "Town"

[sides.Mafia]
kind = "mafia"
reads = "Antitown"

[sides."Serial Killer"]
kind = "solo"
reads = "Antitown"

[roles."Vanilla Townie"]
side = "Town"
abilities = []
vest = 0
plain = "Vanilla"
announced = false
grouped = false

[roles."Vanilla Townie".choices]

[roles.Cop]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles.Cop.abilities]]
verb = "investigate"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles.Cop.choices]

[roles."1-Shot Cop"]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles."1-Shot Cop".abilities]]
verb = "investigate"
effect = "investigate"
uses = 1
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."1-Shot Cop".choices]

[roles.Doctor]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles.Doctor.abilities]]
verb = "protect"
effect = "protect"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles.Doctor.choices]

[roles."1-Shot Doctor"]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles."1-Shot Doctor".abilities]]
verb = "protect"
effect = "protect"
uses = 1
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."1-Shot Doctor".choices]

[roles.Vigilante]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles.Vigilante.abilities]]
verb = "kill"
effect = "kill"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles.Vigilante.choices]

[roles."1-Shot Vigilante"]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles."1-Shot Vigilante".abilities]]
verb = "kill"
effect = "kill"
uses = 1
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."1-Shot Vigilante".choices]

[roles.Roleblocker]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles.Roleblocker.abilities]]
verb = "block"
effect = "block"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles.Roleblocker.choices]

[roles."1-Shot Roleblocker"]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles."1-Shot Roleblocker".abilities]]
verb = "block"
effect = "block"
uses = 1
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."1-Shot Roleblocker".choices]

[roles."Innocent Child"]
side = "Town"
abilities = []
vest = 0
announced = true
grouped = false

[roles."Innocent Child".choices]

[roles.Mason]
side = "Town"
abilities = []
vest = 0
announced = false
grouped = true

[roles.Mason.choices]

[roles."Mafia Goon"]
side = "Mafia"
abilities = [
    { verb = "kill", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
plain = "Vanilla"
announced = false
grouped = false

[roles."Mafia Goon".choices]

[roles."Mafia Roleblocker"]
side = "Mafia"
vest = 0
announced = false
grouped = false

[[roles."Mafia Roleblocker".abilities]]
verb = "kill"
effect = "kill"
self_uses = 0
team = true
stops = "one"
reveals = "side"

[[roles."Mafia Roleblocker".abilities]]
verb = "block"
effect = "block"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."Mafia Roleblocker".choices]

[roles."Mafia Godfather"]
side = "Mafia"
abilities = [
    { verb = "kill", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
appears = "Town"
announced = false
grouped = false

[roles."Mafia Godfather".choices]

[roles."Serial Killer"]
side = "Serial Killer"
vest = 0
announced = false
grouped = false
default_choice = "bulletproof"

[[roles."Serial Killer".abilities]]
verb = "kill"
effect = "kill"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."Serial Killer".choices.immune]
vest = 0
appears = "Town"

[roles."Serial Killer".choices.bulletproof]
vest = 1

[deal]
min_players = 13
max_players = 13
fill = "Vanilla Townie"
always = []
one_of = []
mafia_by_size = []
numbers = 7

[[deal.letters]]
letter = "T"
up_to = 50
rows = [
    [
        "Mafia Goon",
        "Mafia Roleblocker",
        "Mafia Godfather",
    ],
    [
        "Mafia Goon",
        "Mafia Roleblocker",
        "Mafia Godfather",
        "Serial Killer",
    ],
    [
        "Mafia Goon",
        "Mafia Roleblocker",
        "Mafia Godfather",
    ],
    [
        "Mafia Goon",
        "Mafia Goon",
        "Mafia Roleblocker",
        "Serial Killer",
    ],
    [
        "Mafia Goon",
        "Mafia Goon",
        "Mafia Roleblocker",
    ],
    [
        "Mafia Goon",
        "Mafia Godfather",
        "Serial Killer",
    ],
    [
        "Mafia Goon",
        "Mafia Godfather",
    ],
    [
        "Mafia Goon",
        "Mafia Godfather",
        "Serial Killer",
    ],
]

[[deal.letters]]
letter = "C"
up_to = 65
rows = [
    [],
    [
        "1-Shot Cop",
    ],
    [
        "Cop",
    ],
    [
        "Cop",
        "1-Shot Cop",
    ],
    [
        "Cop",
        "Cop",
    ],
    [
        "Cop",
        "Cop",
        "1-Shot Cop",
    ],
    [
        "Cop",
        "Cop",
        "Cop",
    ],
]

[[deal.letters]]
letter = "D"
up_to = 75
rows = [
    [],
    [
        "Doctor",
    ],
    [
        "Doctor",
        "1-Shot Doctor",
    ],
    [
        "Doctor",
        "Doctor",
    ],
    [
        "Doctor",
        "Doctor",
        "1-Shot Doctor",
    ],
    [
        "Doctor",
        "Doctor",
        "Doctor",
    ],
]

[[deal.letters]]
letter = "V"
up_to = 85
rows = [
    [],
    [
        "1-Shot Vigilante",
    ],
    [
        "Vigilante",
    ],
    [
        "Vigilante",
        "1-Shot Vigilante",
    ],
    [
        "Vigilante",
        "Vigilante",
    ],
    [
        "Vigilante",
        "Vigilante",
        "1-Shot Vigilante",
    ],
]

[[deal.letters]]
letter = "M"
up_to = 95
rows = [
    [],
    [
        "Innocent Child",
    ],
    [
        "Mason",
        "Mason",
    ],
    [
        "Mason",
        "Mason",
        "Innocent Child",
    ],
    [
        "Mason",
        "Mason",
        "Mason",
    ],
    [
        "Mason",
        "Mason",
        [
            "Mason",
            "Mason",
        ],
    ],
]

[[deal.letters]]
letter = "B"
up_to = 100
rows = [
    [],
    [
        "Roleblocker",
    ],
    [
        "Roleblocker",
        "1-Shot Roleblocker",
    ],
    [
        "Roleblocker",
        "Roleblocker",
    ],
    [
        "Roleblocker",
        "Roleblocker",
        "1-Shot Roleblocker",
    ],
]

[options]
first = "day"
mafia = 0
change_votes = true
withdraw_votes = true
self_votes = true
nobody_votes = true
compulsory_votes = false
hammer = true
deadline = "majority"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "latest"
own_kills_above = 0
saves = "silent"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "majority"
stalemate = 6
strikes = 3
town_pot = "everyone"
modkilled_share = true

[words]
eliminate = "eliminate"
eliminated = "eliminated"
elimination = "elimination"
nobody = "No Elimination"
killed = "killed"
');
INSERT INTO "setups" VALUES('hnd34vak','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('6sc63x6s','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('q5z7p2xs','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('qwgf4cqp','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('fatxqq27','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('2v3u5sxr','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
CREATE TABLE switches (
	name TEXT NOT NULL, 
	value BOOLEAN NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	label TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	expires_at DOUBLE, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "tokens" VALUES('74d2cd7cf2ea7f28cf7fb243769f7d89aae51f80bcac490fd56c485e35f3c7de','f20dfad304e4d6e7','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('c9fb0d404e8225079eec82ac9ba82f955d233ca388ba1824c9b27a0736990f9e','01da99c48f629451','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('3c9755473e9cd39acdfeb9f18bbfc90eb2cc6c60adafe0bd23356130abab4d44','6ea9ac03c834b02d','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('6673d766ed6b10fe4c259290dee960aee9f10a0e5a1e0c70909204d0f8897e20','ca0e03a0cfab5f3a','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('224ecab5c0e078e7f71e83f20da69fd70a9312b585d53d25ff55cbabe7694af3','3266a867573f8c43','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('2de4ba32f5ad5371a0ec9aa3a4f5881d2c171c6c6ffe70d0234d8673bd9af1cd','8f623667b101c533','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('4a706095c82fe8d562f3bbbda6d02f505078cad458b51ab8488b8b075ae7e720','18d7b0de66d95676','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('35affa4d0baf25ae9874b9c9047f7e90c101510fbc36c16d8eddd69661b1af03','695de07b35b4f42a','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('db973055b152e2703f6dc63906b2167e6fdd53334565dddad47bfe9837a8bcca','62d7aec333b2db28','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('f9dabfddf1c1aa0129154d016aab5aaa902415e2d7c745252dd1a2d2a7fd37d7','4c880b0a2ed8d9e3','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('30c9d0e3833f3ad678fa84accd72d9fa8b5bb91b097ded5cb5d1a11b52bbc091','8cace8e7453ec0c0','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('3cdfa3026e6a66ffa31db1cf5414a324d7ec504fa2155791bfaef4608e4e834d','a815fd5f48fd1406','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('4bc4ccdce2d3fe0ffdd66f82aba854ec47f40f8c13ac300750e219ecf91a040f','a4bf1667a0bc50ba','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('c2813d4a5ba173032372d66909cef28d0068906076345e2ee898e6d9d3e00ed6','2dd56da0d6ab0a13','api','',1894007100.0,1901783100.0);
CREATE INDEX outbox_by_due ON outbox (due_at);
CREATE INDEX games_by_cohost ON games (cohost_id);
CREATE INDEX games_by_due ON games (due_at);
CREATE INDEX games_by_host ON games (host_id, created_at);
CREATE INDEX games_in_lobby ON games (listed, status, created_at);
CREATE INDEX notices_by_account ON notices (account_id, seen, id);
CREATE INDEX receipts_by_age ON receipts (at);
CREATE INDEX tokens_by_account ON tokens (account_id);
CREATE INDEX tokens_by_expiry ON tokens (expires_at);
CREATE INDEX members_by_account ON members (account_id);
CREATE INDEX posts_by_author ON posts (game_id, channel, author, number);
COMMIT;
