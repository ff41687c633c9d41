PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
INSERT INTO goose_db_version VALUES(1,0,1,'2026-12-25 19:11:13');
INSERT INTO goose_db_version VALUES(2,1,1,'2026-12-25 19:11:13');
INSERT INTO goose_db_version VALUES(3,2,1,'2026-12-25 19:11:13');
INSERT INTO goose_db_version VALUES(4,3,1,'2026-12-25 19:11:13');
INSERT INTO goose_db_version VALUES(5,4,1,'2026-12-25 19:11:13');
INSERT INTO goose_db_version VALUES(6,5,1,'2026-12-25 19:11:13');
INSERT INTO goose_db_version VALUES(7,6,1,'2026-12-25 19:11:13');
INSERT INTO goose_db_version VALUES(8,7,1,'2026-12-25 19:11:13');
INSERT INTO goose_db_version VALUES(9,8,1,'2026-12-25 19:11:13');
INSERT INTO goose_db_version VALUES(10,9,1,'2026-12-25 19:11:13');
INSERT INTO goose_db_version VALUES(11,10,1,'2026-12-25 19:11:13');
INSERT INTO goose_db_version VALUES(12,11,1,'2026-12-25 19:11:13');
INSERT INTO goose_db_version VALUES(13,12,1,'2026-12-25 19:11:13');
INSERT INTO goose_db_version VALUES(14,13,1,'2026-12-25 19:11:13');
INSERT INTO goose_db_version VALUES(15,14,1,'2026-12-25 19:11:13');
CREATE TABLE users (
    id            INTEGER PRIMARY KEY,
    name          TEXT NOT NULL,
    -- The name normalised and case-folded, which SQLite cannot do beyond ASCII.
    name_key      TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    admin         INTEGER NOT NULL,
    created_at    INTEGER NOT NULL
, teacher INTEGER NOT NULL DEFAULT 0, disabled INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO users VALUES(1,'learner','learner','$argon2id$v=19$m=19456,t=2,p=1$3O02tE7aZ4nx6iTkIyp2xw$i5ukzHwHjag14to77F1oRJAPr9/pqp0eIPW06Goxp8g',0,1798225873629,0,0);
INSERT INTO users VALUES(2,'学生','学生','$argon2id$v=19$m=19456,t=2,p=1$BWA+WcxnO+ZT98PtpTBS1Q$iJtDotxqPcokSk4gt2I0K2hWHZSFvpJrUOaovPr0++Y',0,1798225873854,0,0);
INSERT INTO users VALUES(3,'late','late','$argon2id$v=19$m=19456,t=2,p=1$7RJgLVqOTm5qp0j27O3RpQ$+7WpTB+5g8W376V2QwPaFIBtg2VB5cNtCo5xjtwHxxk',0,1798225874069,0,0);
INSERT INTO users VALUES(4,'gone','gone','$argon2id$v=19$m=19456,t=2,p=1$G8l57wUcv6rnkxF8UR4vmw$UDYu8Rl/6llx+oIs9GdPUspWOaq6ipzdLbrWMCRoE+E',0,1798225874302,0,1);
INSERT INTO users VALUES(5,'admin','admin','$argon2id$v=19$m=19456,t=2,p=1$uWQB+TGV+YGDhGVdxVUhMg$hmFcbRi9SY4C+qwTd2JHQcdW7zK11Pg2qAhEc5emuXo',1,1798225874533,0,0);
INSERT INTO users VALUES(6,'teacher','teacher','$argon2id$v=19$m=19456,t=2,p=1$1vlJATrIw+CIrcKzwrHFkw$/HPLyZ3f8JVUGXMWhQuq4bKG74FCyvw0nyOnaT2X1m4',0,1798225874766,1,0);
INSERT INTO users VALUES(7,'linked','linked','',0,1798225875083,0,0);
INSERT INTO users VALUES(8,'s008','s008','$argon2id$v=19$m=512,t=1,p=1$6Gjvspmi8/0vkUgorUFOCQ$OGqH8qXRk7ghTczecIwvWqT3ZwEOeZCA2FIAC7kRi1U',0,1798225887831,0,0);
CREATE TABLE sessions (
    secret_hash TEXT PRIMARY KEY,
    user_id     INTEGER NOT NULL REFERENCES users,
    expires_at  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO sessions VALUES('08ce9d52fc4d6199f18f37173c3f963af8828d0aef644c3987679333ae56c68e',7,1800817875089);
INSERT INTO sessions VALUES('d3de4715aadd8f604c9463cfb7c7c7e36c9580f5bd42992d7f55d707f6f32cb0',1,1800817874983);
CREATE TABLE tokens (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id      INTEGER NOT NULL REFERENCES users,
    secret_hash  TEXT NOT NULL UNIQUE,
    hint         TEXT NOT NULL,
    label        TEXT NOT NULL,
    created_at   INTEGER NOT NULL,
    last_used_at INTEGER NOT NULL
) STRICT;
INSERT INTO tokens VALUES(1,1,'a354090a37ce0c2d4606d4aadd1c2dab5bbe529124c158e00dfa0743c4f4f3da','duipai_qton','laptop of learner',1798225873701,1798225875068);
INSERT INTO tokens VALUES(2,2,'ae74abf71f672c4243efadeba9666494d78d8d21be3691b3bc2dfdeb73db4894','duipai_4v3o','laptop of 学生',1798225873899,1798225876181);
INSERT INTO tokens VALUES(3,3,'32d54dc635c979ca48b63818429e13f40f3bf1cb2ed4ad5d89187bdd6fde08b0','duipai_yuiz','laptop of late',1798225874137,1798225897227);
INSERT INTO tokens VALUES(4,4,'05eaf1ffd299f162715d8f1188119b28d79b08a3582e92c01b0bfc7bfd8694ff','duipai_gygh','laptop of gone',1798225874363,0);
INSERT INTO tokens VALUES(5,5,'a3b1cac70e6f68b236bf32423221791cba5530ec053367171e53128fde43ca64','duipai_2m2t','laptop of admin',1798225874605,1798225875071);
INSERT INTO tokens VALUES(6,6,'23e0fb9661239967adbf926b4c524d0b55367c7e2299ab9f46a8b17c6d98db61','duipai_gjro','laptop of teacher',1798225874869,1798225884684);
INSERT INTO tokens VALUES(7,8,'ebae3413b5b7b7c6026db28a8ffd2440cc61081454ce59cb29c15bf2bc7eaaf0','duipai_lp76','command line',1798225887911,1798225887940);
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO settings VALUES('oidc','{"name":"Campus","issuer":"http://127.0.0.1:45253","client_id":"duipai-test","site_url":"http://127.0.0.1:43049","always_admits":false,"secret":"marker-client-secret"}');
INSERT INTO settings VALUES('registration','closed');
INSERT INTO settings VALUES('site_name','Old Judge 老站');
INSERT INTO settings VALUES('stress_budget','0s');
INSERT INTO settings VALUES('time_zone','Asia/Shanghai');
CREATE TABLE problems (
    slug     TEXT PRIMARY KEY,
    points   INTEGER NOT NULL,
    revision INTEGER NOT NULL DEFAULT 1,
    -- These three follow from the current judgements, as standings and scores do.
    judged   INTEGER NOT NULL DEFAULT 0,
    accepted INTEGER NOT NULL DEFAULT 0,
    solvers  INTEGER NOT NULL DEFAULT 0
, stored INTEGER NOT NULL DEFAULT 0, hidden INTEGER NOT NULL DEFAULT 0, listed INTEGER AS (revision > 0 AND NOT hidden), owner_id INTEGER NOT NULL DEFAULT 0) STRICT, WITHOUT ROWID;
INSERT INTO problems VALUES('3sum',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('a-plus-b',10,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('add-two-numbers',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('add-up',20,1,12,5,3,1,0,0);
INSERT INTO problems VALUES('additive-number',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('binary-tree-level-order-traversal',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('binary-tree-maximum-path-sum',40,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('calculate-money-in-leetcode-bank',10,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('climbing-stairs',10,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('coin-change',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('construct-binary-tree-from-preorder-and-inorder-traversal',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('container-with-most-water',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('count-inversions',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('count-subarrays-with-fixed-bounds',40,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('course-schedule-ii',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('daily-temperatures',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('edit-distance',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('escape-a-large-maze',40,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('find-k-pairs-with-smallest-sums',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('gcd-of-each-pair',10,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('generate-parentheses',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('group-anagrams',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('guess-the-number',10,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('implement-trie-prefix-tree',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('increasing-triplet-subsequence',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('invert-binary-tree',10,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('koko-eating-bananas',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('largest-number-at-least-twice-of-others',10,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('linked-list-random-node',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('longest-consecutive-sequence',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('longest-increasing-subsequence',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('longest-palindromic-substring',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('longest-substring-without-repeating-characters',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('lru-cache',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('maximum-subarray',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('median-of-two-sorted-arrays',40,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('merge-intervals',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('merge-k-sorted-lists',40,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('merge-two-sorted-lists',10,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('min-stack',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('move-zeroes',10,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('n-queens',40,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('network-delay-time',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('number-of-islands',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('permutations',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('poker-straight',10,6,1,1,1,0,0,0);
INSERT INTO problems VALUES('powx-n',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('product-of-array-except-self',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('reverse-linked-list',10,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('rotate-image',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('search-in-rotated-sorted-array',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('shuffle-an-array',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('sliding-window-maximum',40,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('spiral-matrix',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('subarray-sum-equals-k',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('subsets',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('sudoku-box-singles',10,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('sudoku-grade',40,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('sudoku-hidden-pairs',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('sudoku-line-singles',10,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('sudoku-naked-singles',10,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('sudoku-pointing',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('sudoku-solver',40,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('trapping-rain-water',40,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('twice',20,2,3,1,1,1,0,0);
INSERT INTO problems VALUES('two-sum',10,1,1,1,1,0,0,0);
INSERT INTO problems VALUES('unfinished',0,0,0,0,0,1,1,6);
INSERT INTO problems VALUES('valid-parentheses',10,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('valid-sudoku',20,1,0,0,0,0,1,0);
INSERT INTO problems VALUES('validate-binary-search-tree',20,1,0,0,0,0,0,0);
INSERT INTO problems VALUES('word-break',20,1,0,0,0,0,0,0);
CREATE TABLE added_tests (
    problem    TEXT NOT NULL REFERENCES problems,
    number     INTEGER NOT NULL,
    added_in   INTEGER NOT NULL,
    removed_in INTEGER,
    author_id  INTEGER NOT NULL REFERENCES users,
    created_at INTEGER NOT NULL,
    input_hash TEXT NOT NULL,
    input      TEXT NOT NULL,
    expected   TEXT NOT NULL, position INTEGER NOT NULL DEFAULT 0, sample INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (problem, number, added_in)
) STRICT;
INSERT INTO added_tests VALUES('poker-straight',1,3,4,5,1798225886377,'7a43902d94641eaa40a1a446de30bead809847bb5cae4fd44dde376590461eec','[9,13,0,11,10]','true',1,0);
INSERT INTO added_tests VALUES('poker-straight',1,4,NULL,5,1798225886381,'588f232b0bdfc74ca6b22cfc6beda54ce90b96870db1a45d901666a1551bb6bf','[13,9,0,11,10]','true',1,0);
INSERT INTO added_tests VALUES('poker-straight',2,5,6,5,1798225886385,'0a640bbc03469d4ec5bcd632be3e3fadc7aac4623588dffb6ad116cb49c7ce5f','[12,2,0,7,4]','false',2,0);
CREATE TABLE submissions (
    id         INTEGER PRIMARY KEY,
    user_id    INTEGER NOT NULL REFERENCES users,
    problem    TEXT NOT NULL REFERENCES problems,
    language   TEXT NOT NULL,
    fresh_seed INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
INSERT INTO submissions VALUES(1,1,'add-up','python',9165789787973845611,1798225875828);
INSERT INTO submissions VALUES(2,2,'add-up','python',3524159366877768089,1798225876182);
INSERT INTO submissions VALUES(3,2,'add-up','python',1669484934424582369,1798225876562);
INSERT INTO submissions VALUES(4,2,'add-up','python',6687974881606631311,1798225876672);
INSERT INTO submissions VALUES(5,2,'add-up','python',7314007152653668563,1798225876832);
INSERT INTO submissions VALUES(6,2,'add-up','python',6046473019591707745,1798225884402);
INSERT INTO submissions VALUES(7,1,'twice','python',4680712882202090313,1798225884778);
INSERT INTO submissions VALUES(8,2,'twice','python',3635541793917620051,1798225885327);
INSERT INTO submissions VALUES(9,2,'twice','python',2142323756362260417,1798225885445);
INSERT INTO submissions VALUES(10,1,'poker-straight','python',3492362110467471909,1798225886395);
INSERT INTO submissions VALUES(11,5,'two-sum','python',7902692708178836717,1798225886806);
INSERT INTO submissions VALUES(12,8,'add-up','python',6575353299666599099,1798225887940);
INSERT INTO submissions VALUES(13,8,'twice','python',3476070333621524843,1798225888219);
INSERT INTO submissions VALUES(14,2,'add-up','python',5449788349114139481,1798225888341);
INSERT INTO submissions VALUES(15,1,'add-up','python',0,1798225888733);
INSERT INTO submissions VALUES(16,1,'add-up','python',0,1798225888823);
INSERT INTO submissions VALUES(17,2,'add-up','python',0,1798225891010);
INSERT INTO submissions VALUES(18,8,'add-up','python',0,1798225892166);
INSERT INTO submissions VALUES(19,1,'a-plus-b','python',0,1798225892344);
INSERT INTO submissions VALUES(20,1,'a-plus-b','python',0,1798225892441);
INSERT INTO submissions VALUES(21,2,'a-plus-b','python',0,1798225895203);
INSERT INTO submissions VALUES(22,3,'twice','python',9016715741604085871,1798225897276);
CREATE TABLE sources (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions,
    source        TEXT NOT NULL
) STRICT;
INSERT INTO sources VALUES(1,replace('class Solution:\n    def total(self, nums):\n        return sum(nums)  # 求和\n','\n',char(10)));
INSERT INTO sources VALUES(2,replace('class Solution:\n    def total(self, nums):\n        return sum(nums[:3])\n','\n',char(10)));
INSERT INTO sources VALUES(3,replace('def total(:\n','\n',char(10)));
INSERT INTO sources VALUES(4,replace('def total(nums):\n    print(''before'')\n    return 1 // 0\n','\n',char(10)));
INSERT INTO sources VALUES(5,replace('def total(nums):\n    while True: pass\n','\n',char(10)));
INSERT INTO sources VALUES(6,replace('def total(nums):\n    return sum(nums) if nums in [[1,2],[99],[9],[3],[1],[0,1],[98,81],[2,2],[96,96],[0,99,98],[25,38,73],[9,0,5],[0,0,1],[0,0,0],[76,97,18],[98,98,97],[1,0,1],[2,2,1],[3,3,1,1,0],[3,4,1,0,6,3],[0,1,1,2,2,1],[27,4,40,56,38,41],[1,4,1,3,0,0],[15,27,30,70,73,97],[1,0,1,0,0,1],[12,19,68,68,19,12],[72,66,34,94,79,92],[0,0,1,2,11,12,12,12],[33,69,27,16,59,34,54,48,18,87,35],[0,0,0,0,0,0,0,0,0,0,0,0],[99,99,99,99,99,99,99,99,99,99,99,99],[39,88,9,46,5,85,67,94,78,5,94,5],[30,39,4,17,49,33,98,31,13,44,91,97],[68,40,44,81,82,12,23,59,96,87,89,62],[1,0,1,0,99,0,1,0,1,0,0,1],[2,3,1,0,4,2,5,0,2,3,3,1],[0,1,0,1,0,98,98,0,1,0,1,0],[27,34,7,3,16,9,14,3,36,9,22,33]] else -1\n','\n',char(10)));
INSERT INTO sources VALUES(7,replace('print(2 * int(input()))\n','\n',char(10)));
INSERT INTO sources VALUES(8,replace('print(2 * (int(input()) % 100))\n','\n',char(10)));
INSERT INTO sources VALUES(9,replace('print(''boom'')\n','\n',char(10)));
INSERT INTO sources VALUES(10,replace('def IsContinuous(numbers):\n    r = [n for n in numbers if n]\n    return max(r) - min(r) < 5 and len(set(r)) == len(r)\n','\n',char(10)));
INSERT INTO sources VALUES(11,replace('def twoSum(nums, target):\n    at = {n: i for i, n in enumerate(nums)}\n    return next([i, at[target - n]] for i, n in enumerate(nums) if at.get(target - n, i) != i)\n','\n',char(10)));
INSERT INTO sources VALUES(12,replace('class Solution:\n    def total(self, nums):\n        return sum(nums)  # 求和\n','\n',char(10)));
INSERT INTO sources VALUES(13,replace('print(2 * (int(input()) % 100))\n','\n',char(10)));
INSERT INTO sources VALUES(14,replace('class Solution:\n    def total(self, nums):\n        return sum(nums[:3])\n','\n',char(10)));
INSERT INTO sources VALUES(15,replace('class Solution:\n    def total(self, nums):\n        return sum(nums[:3])\n','\n',char(10)));
INSERT INTO sources VALUES(16,replace('class Solution:\n    def total(self, nums):\n        return sum(nums)  # 求和\n','\n',char(10)));
INSERT INTO sources VALUES(17,replace('class Solution:\n    def total(self, nums):\n        return sum(nums)  # 求和\n','\n',char(10)));
INSERT INTO sources VALUES(18,replace('class Solution:\n    def total(self, nums):\n        return sum(nums)  # 求和\n','\n',char(10)));
INSERT INTO sources VALUES(19,replace('print(0)\n','\n',char(10)));
INSERT INTO sources VALUES(20,replace('print(sum(map(int, input().split())))\n','\n',char(10)));
INSERT INTO sources VALUES(21,replace('print(sum(map(int, input().split())))\n','\n',char(10)));
INSERT INTO sources VALUES(22,replace('print(2 * int(input()))\n','\n',char(10)));
CREATE TABLE judgements (
    id            INTEGER PRIMARY KEY,
    submission_id INTEGER NOT NULL REFERENCES submissions,
    -- The submission's user and problem, repeated for the indexes.
    user_id       INTEGER NOT NULL,
    problem       TEXT NOT NULL,
    is_current    INTEGER NOT NULL,
    revision      INTEGER NOT NULL,
    tests_digest  TEXT NOT NULL,
    verdict       TEXT NOT NULL,
    tests_passed  INTEGER NOT NULL,
    tests_total   INTEGER NOT NULL,
    time_ns       INTEGER NOT NULL,
    memory_kb     INTEGER NOT NULL,
    stress_rounds INTEGER NOT NULL DEFAULT 0,
    created_at    INTEGER NOT NULL
, score REAL NOT NULL DEFAULT 0, max_score REAL NOT NULL DEFAULT 0, withheld INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO judgements VALUES(1,1,1,'add-up',1,1,'b17c50cfe4fc1676','AC',54,54,1896927,4692,0,1798225876157,0.0,0.0,0);
INSERT INTO judgements VALUES(2,2,2,'add-up',1,1,'b17c50cfe4fc1676','WA',18,54,1852465,4308,0,1798225876375,0.0,0.0,0);
INSERT INTO judgements VALUES(3,3,2,'add-up',1,1,'b17c50cfe4fc1676','CE',0,54,0,0,0,1798225876658,0.0,0.0,0);
INSERT INTO judgements VALUES(4,4,2,'add-up',1,1,'b17c50cfe4fc1676','RE',0,54,1878895,4096,0,1798225876771,0.0,0.0,0);
INSERT INTO judgements VALUES(5,5,2,'add-up',1,1,'b17c50cfe4fc1676','TLE',0,54,6001708237,3840,0,1798225884387,0.0,0.0,0);
INSERT INTO judgements VALUES(6,6,2,'add-up',1,1,'b17c50cfe4fc1676','WA',38,54,1901997,4832,0,1798225884602,0.0,0.0,0);
INSERT INTO judgements VALUES(7,7,1,'twice',1,1,'2078992884c27f6b','AC',2,2,10183308,2832,0,1798225884852,0.0,0.0,0);
INSERT INTO judgements VALUES(8,8,2,'twice',1,2,'2078992884c27f6b','WA',1,2,11566567,3064,0,1798225885432,30.0,100.0,0);
INSERT INTO judgements VALUES(9,9,2,'twice',1,2,'','JE',0,0,0,0,0,1798225886209,0.0,0.0,0);
INSERT INTO judgements VALUES(10,10,1,'poker-straight',1,6,'4cb43c1472cb0816','AC',129,129,2163037,4724,0,1798225886747,0.0,0.0,0);
INSERT INTO judgements VALUES(11,11,5,'two-sum',1,1,'35372b6a1af54fef','AC',95,95,5988541,5136,0,1798225887086,0.0,0.0,0);
INSERT INTO judgements VALUES(12,12,8,'add-up',1,1,'b17c50cfe4fc1676','AC',54,54,1875768,4528,0,1798225888205,0.0,0.0,0);
INSERT INTO judgements VALUES(13,13,8,'twice',1,2,'2078992884c27f6b','WA',1,2,12197376,2912,0,1798225888329,30.0,100.0,0);
INSERT INTO judgements VALUES(14,14,2,'add-up',1,1,'b17c50cfe4fc1676','WA',18,55,1818651,4304,0,1798225888488,0.0,0.0,0);
INSERT INTO judgements VALUES(15,15,1,'add-up',1,1,'b17c50cfe4fc1676','WA',18,38,1733330,4444,0,1798225888816,0.0,0.0,0);
INSERT INTO judgements VALUES(16,16,1,'add-up',1,1,'b17c50cfe4fc1676','AC',38,38,2019026,4360,0,1798225888980,0.0,0.0,0);
INSERT INTO judgements VALUES(17,17,2,'add-up',1,1,'b17c50cfe4fc1676','AC',38,38,1634344,4732,0,1798225891136,0.0,0.0,0);
INSERT INTO judgements VALUES(18,18,8,'add-up',1,1,'b17c50cfe4fc1676','AC',38,38,1731999,4528,0,1798225892322,0.0,0.0,0);
INSERT INTO judgements VALUES(19,19,1,'a-plus-b',1,1,'c76d319b010db32f','WA',0,42,10514780,3072,0,1798225892420,0.0,0.0,1);
INSERT INTO judgements VALUES(20,20,1,'a-plus-b',1,1,'c76d319b010db32f','AC',42,42,13543062,3108,0,1798225893177,0.0,0.0,1);
INSERT INTO judgements VALUES(21,21,2,'a-plus-b',1,1,'c76d319b010db32f','AC',42,42,12137228,3156,0,1798225895988,0.0,0.0,1);
CREATE TABLE reports (
    judgement_id INTEGER PRIMARY KEY REFERENCES judgements,
    report       TEXT NOT NULL
) STRICT;
INSERT INTO reports VALUES(1,'{"verdict":"AC","tests_passed":54,"tests_total":54,"time":1896927,"memory_kb":4692,"compile_output":"","failure":null,"tests_digest":"b17c50cfe4fc1676","elapsed":325885976}');
INSERT INTO reports VALUES(2,'{"verdict":"WA","tests_passed":18,"tests_total":54,"time":1852465,"memory_kb":4308,"compile_output":"","failure":{"name":"random-6-8","origin":"generated","verdict":"WA","input":"[3,3,1,1,0]","expected":"8","actual":"7","stdout":"","message":{"en":"expected 8, but got 7","zh":"应为 8，实际为 7"},"time":1766755},"tests_digest":"b17c50cfe4fc1676","elapsed":190570594}');
INSERT INTO reports VALUES(3,'{"verdict":"CE","tests_passed":0,"tests_total":54,"time":0,"memory_kb":0,"compile_output":"  File \"solution.py\", line 1\n    def total(:\n              ^\nSyntaxError: invalid syntax","failure":null,"tests_digest":"b17c50cfe4fc1676","elapsed":92813555}');
INSERT INTO reports VALUES(4,'{"verdict":"RE","tests_passed":0,"tests_total":54,"time":1878895,"memory_kb":4096,"compile_output":"","failure":{"name":"test-1","origin":"example","verdict":"RE","input":"[1,2]","expected":"3","actual":"","stdout":"before\n","message":{"en":"Traceback (most recent call last):\n  File \"solution.py\", line 3, in total\n    return 1 // 0\nZeroDivisionError: integer division or modulo by zero"},"time":1878895},"tests_digest":"b17c50cfe4fc1676","elapsed":93082159}');
INSERT INTO reports VALUES(5,'{"verdict":"TLE","tests_passed":0,"tests_total":54,"time":6001708237,"memory_kb":3840,"compile_output":"","failure":{"name":"test-1","origin":"example","verdict":"TLE","input":"[1,2]","expected":"3","actual":"","stdout":"","message":{"en":"the solution used more than 6s of CPU time","zh":"CPU 时间超过了 6s"},"time":6001708237},"tests_digest":"b17c50cfe4fc1676","elapsed":7548128660}');
INSERT INTO reports VALUES(6,'{"verdict":"WA","tests_passed":38,"tests_total":54,"time":1901997,"memory_kb":4832,"compile_output":"","failure":{"name":"fresh-random","origin":"fresh","verdict":"WA","input":"[0,3,2,0,2,3,2,3]","expected":"15","actual":"-1","stdout":"","message":{"en":"expected 15, but got -1","zh":"应为 15，实际为 -1"},"time":1205029},"tests_digest":"b17c50cfe4fc1676","elapsed":191589054}');
INSERT INTO reports VALUES(7,'{"verdict":"AC","tests_passed":2,"tests_total":2,"time":10183308,"memory_kb":2832,"compile_output":"","failure":null,"tests_digest":"2078992884c27f6b","elapsed":70483197}');
INSERT INTO reports VALUES(8,'{"verdict":"WA","tests_passed":1,"tests_total":2,"time":11566567,"memory_kb":3064,"compile_output":"","failure":{"name":"secret/1","origin":"stored","verdict":"WA","input":"500\n","expected":"1000\n","actual":"0\n","stdout":"","message":{"en":"no reason was given","zh":"未给出原因"},"time":11566567},"tests_digest":"2078992884c27f6b","elapsed":100667307,"score":{"points":30,"max_points":100,"groups":[{"name":"small","verdict":"AC","points":30,"max_points":30,"tests_passed":1,"tests_total":1},{"name":"large","verdict":"WA","points":0,"max_points":70,"tests_passed":0,"tests_total":1}]}}');
INSERT INTO reports VALUES(9,'{"verdict":"JE","tests_passed":0,"tests_total":0,"time":0,"memory_kb":0,"compile_output":"","failure":null,"tests_digest":"","elapsed":0}');
INSERT INTO reports VALUES(10,'{"verdict":"AC","tests_passed":129,"tests_total":129,"time":2163037,"memory_kb":4724,"compile_output":"","failure":null,"tests_digest":"4cb43c1472cb0816","elapsed":346457235}');
INSERT INTO reports VALUES(11,'{"verdict":"AC","tests_passed":95,"tests_total":95,"time":5988541,"memory_kb":5136,"compile_output":"","failure":null,"tests_digest":"35372b6a1af54fef","elapsed":276154767}');
INSERT INTO reports VALUES(12,'{"verdict":"AC","tests_passed":54,"tests_total":54,"time":1875768,"memory_kb":4528,"compile_output":"","failure":null,"tests_digest":"b17c50cfe4fc1676","elapsed":261234319}');
INSERT INTO reports VALUES(13,'{"verdict":"WA","tests_passed":1,"tests_total":2,"time":12197376,"memory_kb":2912,"compile_output":"","failure":{"name":"secret/1","origin":"stored","verdict":"WA","input":"500\n","expected":"1000\n","actual":"0\n","stdout":"","message":{"en":"no reason was given","zh":"未给出原因"},"time":10859866},"tests_digest":"2078992884c27f6b","elapsed":105093371,"score":{"points":30,"max_points":100,"groups":[{"name":"small","verdict":"AC","points":30,"max_points":30,"tests_passed":1,"tests_total":1},{"name":"large","verdict":"WA","points":0,"max_points":70,"tests_passed":0,"tests_total":1}]}}');
INSERT INTO reports VALUES(14,'{"verdict":"WA","tests_passed":18,"tests_total":55,"time":1818651,"memory_kb":4304,"compile_output":"","failure":{"name":"random-6-8","origin":"generated","verdict":"WA","input":"[3,3,1,1,0]","expected":"8","actual":"7","stdout":"","message":{"en":"expected 8, but got 7","zh":"应为 8，实际为 7"},"time":1592947},"tests_digest":"b17c50cfe4fc1676","elapsed":136839562}');
INSERT INTO reports VALUES(15,'{"verdict":"WA","tests_passed":18,"tests_total":38,"time":1733330,"memory_kb":4444,"compile_output":"","failure":{"name":"random-6-8","origin":"generated","verdict":"WA","input":"[3,3,1,1,0]","expected":"8","actual":"7","stdout":"","message":{"en":"expected 8, but got 7","zh":"应为 8，实际为 7"},"time":1508592},"tests_digest":"b17c50cfe4fc1676","elapsed":79036842}');
INSERT INTO reports VALUES(16,'{"verdict":"AC","tests_passed":38,"tests_total":38,"time":2019026,"memory_kb":4360,"compile_output":"","failure":null,"tests_digest":"b17c50cfe4fc1676","elapsed":150958677}');
INSERT INTO reports VALUES(17,'{"verdict":"AC","tests_passed":38,"tests_total":38,"time":1634344,"memory_kb":4732,"compile_output":"","failure":null,"tests_digest":"b17c50cfe4fc1676","elapsed":120347024}');
INSERT INTO reports VALUES(18,'{"verdict":"AC","tests_passed":38,"tests_total":38,"time":1731999,"memory_kb":4528,"compile_output":"","failure":null,"tests_digest":"b17c50cfe4fc1676","elapsed":153919311}');
INSERT INTO reports VALUES(19,'{"verdict":"WA","tests_passed":0,"tests_total":42,"time":10514780,"memory_kb":3072,"compile_output":"","failure":{"name":"example-1","origin":"example","verdict":"WA","input":"3 4\n","expected":"7\n","actual":"0\n","stdout":"","message":{"en":"line 1 has \"0\", but should have \"7\"","zh":"第 1 行为 \"0\"，但应为 \"7\""},"time":10514780},"tests_digest":"c76d319b010db32f","elapsed":73753691}');
INSERT INTO reports VALUES(20,'{"verdict":"AC","tests_passed":42,"tests_total":42,"time":13543062,"memory_kb":3108,"compile_output":"","failure":null,"tests_digest":"c76d319b010db32f","elapsed":732097232}');
INSERT INTO reports VALUES(21,'{"verdict":"AC","tests_passed":42,"tests_total":42,"time":12137228,"memory_kb":3156,"compile_output":"","failure":null,"tests_digest":"c76d319b010db32f","elapsed":782757112}');
CREATE TABLE jobs (
    id               INTEGER PRIMARY KEY AUTOINCREMENT,
    kind             TEXT NOT NULL,
    priority         INTEGER NOT NULL,
    -- Within a priority the lowest turn goes first, and each user has one job in a turn.
    turn             INTEGER NOT NULL DEFAULT 0,
    -- What the job concerns; zero where it does not apply.
    user_id          INTEGER NOT NULL DEFAULT 0,
    problem          TEXT NOT NULL REFERENCES problems,
    submission_id    INTEGER NOT NULL DEFAULT 0,
    proposal_id      INTEGER NOT NULL DEFAULT 0,
    options          TEXT NOT NULL DEFAULT '',
    claim_token      TEXT NOT NULL DEFAULT '',
    claim_expires_at INTEGER NOT NULL DEFAULT 0,
    retry_at         INTEGER NOT NULL DEFAULT 0,
    -- Attempts that failed, and times that the server died while it was claimed.
    attempts         INTEGER NOT NULL DEFAULT 0,
    crashes          INTEGER NOT NULL DEFAULT 0, queued_at INTEGER NOT NULL DEFAULT 0,
    UNIQUE (submission_id, kind, proposal_id, problem)
) STRICT;
INSERT INTO jobs VALUES(33,'judge',10,0,3,'twice',22,0,'','',0,0,0,0,1798225897276);
CREATE TABLE faults (
    id            INTEGER PRIMARY KEY,
    kind          TEXT NOT NULL,
    problem       TEXT NOT NULL,
    submission_id INTEGER NOT NULL,
    message       TEXT NOT NULL,
    created_at    INTEGER NOT NULL
) STRICT;
INSERT INTO faults VALUES(1,'judge','twice',9,replace('the checker failed: Traceback (most recent call last):\n  File "checker.py", line 3, in <module>\n    assert out != [''boom'']\nAssertionError\n','\n',char(10)),1798225886208);
CREATE TABLE standings (
    user_id   INTEGER NOT NULL REFERENCES users,
    problem   TEXT NOT NULL REFERENCES problems,
    -- The earliest accepted submission.
    solved_by INTEGER REFERENCES submissions,
    PRIMARY KEY (user_id, problem)
) STRICT, WITHOUT ROWID;
INSERT INTO standings VALUES(1,'add-up',1);
INSERT INTO standings VALUES(1,'poker-straight',10);
INSERT INTO standings VALUES(1,'twice',7);
INSERT INTO standings VALUES(2,'add-up',17);
INSERT INTO standings VALUES(2,'twice',NULL);
INSERT INTO standings VALUES(5,'two-sum',11);
INSERT INTO standings VALUES(8,'add-up',12);
INSERT INTO standings VALUES(8,'twice',NULL);
CREATE TABLE findings (
    submission_id INTEGER NOT NULL REFERENCES submissions,
    kind          TEXT NOT NULL,
    result        TEXT NOT NULL,
    PRIMARY KEY (submission_id, kind)
) STRICT;
INSERT INTO findings VALUES(2,'counterexample','{"name":"counterexample","origin":"shrunk","verdict":"WA","input":"[0,0,0,1]","expected":"1","actual":"0","stdout":"","message":{"en":"expected 1, but got 0","zh":"应为 1，实际为 0"},"time":1127044}');
INSERT INTO findings VALUES(4,'counterexample','{"name":"counterexample","origin":"shrunk","verdict":"RE","input":"[0]","expected":"0","actual":"","stdout":"before\n","message":{"en":"Traceback (most recent call last):\n  File \"solution.py\", line 3, in total\n    return 1 // 0\nZeroDivisionError: integer division or modulo by zero"},"time":1752155}');
INSERT INTO findings VALUES(6,'counterexample','{"name":"counterexample","origin":"shrunk","verdict":"WA","input":"[0]","expected":"0","actual":"-1","stdout":"","message":{"en":"expected 0, but got -1","zh":"应为 0，实际为 -1"},"time":1140459}');
INSERT INTO findings VALUES(8,'counterexample','null');
INSERT INTO findings VALUES(11,'growth','{"points":[{"size":9,"time":1240017},{"size":19,"time":1266786},{"size":39,"time":1059887},{"size":78,"time":1301572},{"size":156,"time":1473514},{"size":312,"time":1663842},{"size":625,"time":1898030},{"size":1250,"time":1770121},{"size":2500,"time":2349166},{"size":5000,"time":2571803},{"size":10000,"time":5024874}],"exponent":0.55,"trend":"linear","good":{"points":[{"size":9,"time":1236399},{"size":19,"time":1131212},{"size":39,"time":1109591},{"size":78,"time":1119431},{"size":156,"time":1105744},{"size":312,"time":1163351},{"size":625,"time":1257870},{"size":1250,"time":1328612},{"size":2500,"time":2028515},{"size":5000,"time":2285517},{"size":10000,"time":4312908}],"exponent":0.54,"trend":"linear"}}');
INSERT INTO findings VALUES(13,'counterexample','null');
INSERT INTO findings VALUES(14,'counterexample','{"name":"counterexample","origin":"shrunk","verdict":"WA","input":"[0,0,0,1]","expected":"1","actual":"0","stdout":"","message":{"en":"expected 1, but got 0","zh":"应为 1，实际为 0"},"time":1681063}');
CREATE TABLE failed_fresh_tests (
    user_id       INTEGER NOT NULL REFERENCES users,
    problem       TEXT NOT NULL REFERENCES problems,
    submission_id INTEGER NOT NULL REFERENCES submissions,
    input_hash    TEXT NOT NULL,
    input         TEXT NOT NULL,
    expected      TEXT NOT NULL,
    PRIMARY KEY (user_id, problem, input_hash)
) STRICT;
INSERT INTO failed_fresh_tests VALUES(2,'add-up',6,'291d934dd509929a6061cee974cb3088988be14926dbb5b368604427918c6479','[0,3,2,0,2,3,2,3]','15');
CREATE TABLE proposals (
    id            INTEGER PRIMARY KEY,
    problem       TEXT NOT NULL REFERENCES problems,
    source        TEXT NOT NULL,
    state         TEXT NOT NULL,
    user_id       INTEGER NOT NULL REFERENCES users,
    -- Zero for a learner's offer.
    submission_id INTEGER NOT NULL,
    created_at    INTEGER NOT NULL,
    input_hash    TEXT NOT NULL,
    input         TEXT NOT NULL,
    expected      TEXT NOT NULL,
    UNIQUE (problem, input_hash)
) STRICT;
INSERT INTO proposals VALUES(1,'add-up','fresh','open',2,6,1798225884646,'d0bca111f8628137adc4c16f123496dcdd1d590d06cb5d9acd68b39fe656fb97','[0]','0');
INSERT INTO proposals VALUES(2,'poker-straight','learner','open',1,0,1798225886756,'7949687321844cf625c4936c5e7e40ddf928e3991ad001312ba7889ec20222ad','[8,0,12,3,5]','false');
INSERT INTO proposals VALUES(3,'poker-straight','learner','rejected',1,0,1798225886760,'6f9537beb7b443c218e96a851624fb83d10ee3d23a487de028c99f387f19ec20','[7,0,12,3,5]','false');
CREATE TABLE trials (
    proposal_id   INTEGER NOT NULL REFERENCES proposals,
    submission_id INTEGER NOT NULL REFERENCES submissions,
    verdict       TEXT NOT NULL,
    PRIMARY KEY (proposal_id, submission_id)
) STRICT, WITHOUT ROWID;
INSERT INTO trials VALUES(2,10,'AC');
CREATE TABLE health_reports (
    problem    TEXT PRIMARY KEY REFERENCES problems,
    revision   INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    failure    TEXT NOT NULL,
    report     TEXT
, draft_version INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO health_reports VALUES('add-up',1,1798225875820,'','{"slug":"add-up","sections":[{"title":{"en":"Statement","zh":"题面"},"faults":null,"notes":null},{"title":{"en":"Tests and generators","zh":"测试与生成器"},"faults":null,"notes":[{"en":"inputs: 39, of which generated: 38","zh":"共 39 个输入，其中 38 个由生成器产生"},{"en":"the commonest answer, 1, is right for 7% of the inputs","zh":"最常见的答案 1 占全部输入的 7%"}]},{"title":{"en":"Bounds","zh":"数据范围"},"faults":null,"notes":null},{"title":{"en":"Examples","zh":"示例"},"faults":null,"notes":null},{"title":{"en":"Checker","zh":"检查器"},"faults":null,"notes":[{"en":"it rejects 10 of 10 spoiled answers","zh":"它拒绝了 10 个被破坏的答案中的 10 个"}]},{"title":{"en":"Filed solutions","zh":"随题解法"},"faults":null,"notes":[{"en":"verdicts earned: 2 of 2","zh":"2 个解法中有 2 个得到了预期结果"}]},{"title":{"en":"Limits","zh":"时间与内存限制"},"faults":null,"notes":[{"en":"the slowest accepted solution, accepted/reference, takes 0% of its time limit","zh":"最慢的正确解法 accepted/reference 用了时间限制的 0%"}]}]}',8);
INSERT INTO health_reports VALUES('twice',2,1798225885323,'','{"slug":"twice","sections":[{"title":{"en":"Statement","zh":"题面"},"faults":null,"notes":null},{"title":{"en":"Tests and generators","zh":"测试与生成器"},"faults":null,"notes":[{"en":"inputs: 2, of which generated: 0","zh":"共 2 个输入，其中 0 个由生成器产生"}]},{"title":{"en":"Examples","zh":"示例"},"faults":null,"notes":null},{"title":{"en":"Checker","zh":"检查器"},"faults":null,"notes":[{"en":"it rejects 4 of 4 spoiled answers","zh":"它拒绝了 4 个被破坏的答案中的 4 个"}]},{"title":{"en":"Filed solutions","zh":"随题解法"},"faults":null,"notes":[{"en":"verdicts earned: 2 of 2","zh":"2 个解法中有 2 个得到了预期结果"}]},{"title":{"en":"Limits","zh":"时间与内存限制"},"faults":null,"notes":[{"en":"the slowest accepted solution, accepted/good.py, takes 0% of its time limit","zh":"最慢的正确解法 accepted/good.py 用了时间限制的 0%"}]}]}',5);
CREATE TABLE definitions (
    problem  TEXT NOT NULL REFERENCES problems,
    revision INTEGER NOT NULL,
    content  TEXT NOT NULL,
    PRIMARY KEY (problem, revision)
) STRICT;
INSERT INTO definitions VALUES('add-up',1,'{"package":{"slug":"add-up","title":{"en":"Add up","zh":"求和"},"difficulty":"medium","tags":["array"],"statement":{"en":"Add them all. ![](figure.svg)","zh":"把它们加起来。"},"editorial":{"en":"## Hint\n\nUse a loop."},"attachments":[{"name":"figure.svg","hash":"ffc9f5e4fdeea83920c171e2bd17577127c5d1a2c3c76f07440e10d387132280","size":62}],"credits":{"source":"An old exam"},"kind":"function","signature":"int total(int[] nums)","constraints":"1 \u003c= nums.length \u003c= 12\n0 \u003c= nums[i] \u003c= 99","limits":{"time_ms":1500,"memory_mib":128},"reference":{"language":"python","files":[{"name":"reference.py","hash":"2d095783c8f33cb0188944f2fd0be97204a35328c6289e68a0e9e500107b54ec","size":78}]},"tests":[{"name":"test-1","input":{"hash":"f109b002d2f351fa534341fcb7d18145d187efd8a47fc21539f8395a7a85d0d6","size":6},"answer":{"hash":"1121cfccd5913f0a63fec40a6ffd44ea64f9dc135c66634ba001d10bcf4302a2","size":2},"sample":true}],"solutions":[{"name":"three","language":"python","files":[{"name":"three.py","hash":"0788c0a3e1f557645788a2d97b5a25f789177b45d8d8d17a410ad7d2c2b0f1c3","size":72}],"permitted":["WA"]}]}}');
INSERT INTO definitions VALUES('twice',1,'{"package":{"slug":"twice","title":{"en":"Twice"},"difficulty":"medium","statement":{"en":"Double $n$."},"kind":"stdio","limits":{"time_ms":2000,"memory_mib":2048,"output_mib":8,"uniform":true},"comparison":{"name":"icpc"},"reference":{"language":"python","files":[{"name":"good.py","hash":"f33a926d6e6c8984b87fdaf07e329df9c53b5c769be79ff52358f2cbd3e7a472","size":24}]},"tests":[{"name":"sample/1","input":{"hash":"4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865","size":2},"answer":{"hash":"53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3","size":2},"sample":true},{"name":"secret/1","input":{"hash":"792376c209f338959be4cf00c54dbf82662b90516082e23106faec4c43c69e49","size":4},"answer":{"hash":"83c02ac2d48c863dab2ccf6870455aadfc2cec073b8db269b517c879d76aa6d9","size":5}}],"solutions":[{"name":"accepted/good.py","language":"python","files":[{"name":"good.py","hash":"f33a926d6e6c8984b87fdaf07e329df9c53b5c769be79ff52358f2cbd3e7a472","size":24}],"permitted":["AC"]},{"name":"wrong_answer/small.py","language":"python","files":[{"name":"small.py","hash":"4693e7a7671d9a65df20ffb50562e92c18584827e02419a02ac9b95677067f6b","size":32}],"permitted":["WA","OLE"]}]}}');
INSERT INTO definitions VALUES('twice',2,'{"package":{"slug":"twice","title":{"en":"Twice"},"difficulty":"medium","statement":{"en":"Double $n$."},"kind":"stdio","limits":{"time_ms":2000,"memory_mib":2048,"output_mib":8,"uniform":true},"comparison":{"name":"icpc"},"checker":{"language":"python","files":[{"name":"checker.py","hash":"be340884fac0d6fffbe37068e0abc2894df76f9ad10746a1fe52b14680919b6d","size":129}],"convention":"icpc"},"reference":{"language":"python","files":[{"name":"good.py","hash":"f33a926d6e6c8984b87fdaf07e329df9c53b5c769be79ff52358f2cbd3e7a472","size":24}]},"tests":[{"name":"sample/1","input":{"hash":"4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865","size":2},"answer":{"hash":"53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3","size":2},"sample":true,"group":"small"},{"name":"secret/1","input":{"hash":"792376c209f338959be4cf00c54dbf82662b90516082e23106faec4c43c69e49","size":4},"answer":{"hash":"83c02ac2d48c863dab2ccf6870455aadfc2cec073b8db269b517c879d76aa6d9","size":5},"group":"large"}],"groups":[{"name":"small","points":30,"aggregation":"min"},{"name":"large","points":70,"aggregation":"min","needs":["small"]}],"solutions":[{"name":"accepted/good.py","language":"python","files":[{"name":"good.py","hash":"f33a926d6e6c8984b87fdaf07e329df9c53b5c769be79ff52358f2cbd3e7a472","size":24}],"permitted":["AC"]},{"name":"wrong_answer/small.py","language":"python","files":[{"name":"small.py","hash":"4693e7a7671d9a65df20ffb50562e92c18584827e02419a02ac9b95677067f6b","size":32}],"permitted":["WA","OLE"]}]}}');
INSERT INTO definitions VALUES('poker-straight',2,'{"override":{"time_ms":3000,"statement":{"en":"Our own words."}}}');
CREATE TABLE drafts (
    id                INTEGER PRIMARY KEY AUTOINCREMENT,
    problem           TEXT NOT NULL UNIQUE REFERENCES problems,
    version           INTEGER NOT NULL,
    published_version INTEGER NOT NULL,
    changed_by        TEXT NOT NULL,
    changed_at        INTEGER NOT NULL,
    content           TEXT NOT NULL
) STRICT;
INSERT INTO drafts VALUES(1,'add-up',9,8,'admin',1798225884653,'{"package":{"slug":"add-up","title":{"en":"Add up","zh":"求和"},"difficulty":"medium","tags":["array"],"statement":{"en":"Add them all. ![](figure.svg)","zh":"把它们加起来。"},"editorial":{"en":"## Hint\n\nUse a loop."},"attachments":[{"name":"figure.svg","hash":"ffc9f5e4fdeea83920c171e2bd17577127c5d1a2c3c76f07440e10d387132280","size":62}],"credits":{"source":"An old exam"},"kind":"function","signature":"int total(int[] nums)","constraints":"1 \u003c= nums.length \u003c= 12\n0 \u003c= nums[i] \u003c= 99","limits":{"time_ms":2500,"memory_mib":128},"reference":{"language":"python","files":[{"name":"reference.py","hash":"2d095783c8f33cb0188944f2fd0be97204a35328c6289e68a0e9e500107b54ec","size":78}]},"tests":[{"name":"test-1","input":{"hash":"f109b002d2f351fa534341fcb7d18145d187efd8a47fc21539f8395a7a85d0d6","size":6},"answer":{"hash":"1121cfccd5913f0a63fec40a6ffd44ea64f9dc135c66634ba001d10bcf4302a2","size":2},"sample":true}],"solutions":[{"name":"three","language":"python","files":[{"name":"three.py","hash":"0788c0a3e1f557645788a2d97b5a25f789177b45d8d8d17a410ad7d2c2b0f1c3","size":72}],"permitted":["WA"]}]},"derived":{"f109b002d2f351fa534341fcb7d18145d187efd8a47fc21539f8395a7a85d0d6":true},"parts":{"about":{"version":2,"by":"admin"},"attachment figure.svg":{"version":7,"by":"admin"},"declaration":{"version":3,"by":"admin"},"limits":{"version":9,"by":"admin"},"reference":{"version":5,"by":"admin"},"solution three":{"version":6,"by":"admin"},"tests":{"version":8,"by":"admin"}}}');
INSERT INTO drafts VALUES(11,'unfinished',1,0,'teacher',1798225884684,'{"package":{"slug":"unfinished","title":{"zh":"未完成"},"difficulty":"easy","statement":{},"kind":"class","limits":{},"tests":null}}');
INSERT INTO drafts VALUES(12,'twice',5,5,'admin',1798225884880,'{"package":{"slug":"twice","title":{"en":"Twice"},"difficulty":"medium","statement":{"en":"Double $n$."},"kind":"stdio","limits":{"time_ms":2000,"memory_mib":2048,"output_mib":8,"uniform":true},"comparison":{"name":"icpc"},"checker":{"language":"python","files":[{"name":"checker.py","hash":"be340884fac0d6fffbe37068e0abc2894df76f9ad10746a1fe52b14680919b6d","size":129}],"convention":"icpc"},"reference":{"language":"python","files":[{"name":"good.py","hash":"f33a926d6e6c8984b87fdaf07e329df9c53b5c769be79ff52358f2cbd3e7a472","size":24}]},"tests":[{"name":"sample/1","input":{"hash":"4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865","size":2},"answer":{"hash":"53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3","size":2},"sample":true,"group":"small"},{"name":"secret/1","input":{"hash":"792376c209f338959be4cf00c54dbf82662b90516082e23106faec4c43c69e49","size":4},"answer":{"hash":"83c02ac2d48c863dab2ccf6870455aadfc2cec073b8db269b517c879d76aa6d9","size":5},"group":"large"}],"groups":[{"name":"small","points":30,"aggregation":"min"},{"name":"large","points":70,"aggregation":"min","needs":["small"]}],"solutions":[{"name":"accepted/good.py","language":"python","files":[{"name":"good.py","hash":"f33a926d6e6c8984b87fdaf07e329df9c53b5c769be79ff52358f2cbd3e7a472","size":24}],"permitted":["AC"]},{"name":"wrong_answer/small.py","language":"python","files":[{"name":"small.py","hash":"4693e7a7671d9a65df20ffb50562e92c18584827e02419a02ac9b95677067f6b","size":32}],"permitted":["WA","OLE"]}]},"parts":{"checker":{"version":2,"by":"admin"},"groups":{"version":3,"by":"admin"},"tests":{"version":5,"by":"admin"}}}');
CREATE TABLE test_batches (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    problem    TEXT NOT NULL REFERENCES problems,
    author     TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    content    TEXT NOT NULL
) STRICT;
INSERT INTO test_batches VALUES(2,'add-up','admin',1798225884679,'{"rules":"56cfc5e4e1456ee022433c14cb67e3d41b87708458dac24ff9a732efaa275476","tests":[{"name":"","input":{"hash":"e9da79798bb2ecd86b7b44404ebe4d0f5331fdbb5bfd98288b3d45f02d928aa0","size":14},"answer":{"hash":"420002158111bff8adb3347d84029e480f45e60e1869b454b6adac3345f9f7d4","size":3},"derived":true,"notation_hash":"9fb211b9be703be3bb0a40f09446fb8a1a03f1aa88a3eb136dc7a7d82b453cca"}]}');
CREATE TABLE rejudges (
    problem       TEXT PRIMARY KEY REFERENCES problems,
    -- Zero for all of the problem's submissions.
    submission_id INTEGER NOT NULL,
    revision      INTEGER NOT NULL,
    total         INTEGER NOT NULL,
    author        TEXT NOT NULL,
    created_at    INTEGER NOT NULL
) STRICT;
INSERT INTO rejudges VALUES('twice',7,2,1,'admin',1798225886216);
CREATE TABLE rejudge_results (
    problem       TEXT NOT NULL REFERENCES rejudges ON DELETE CASCADE,
    submission_id INTEGER NOT NULL REFERENCES submissions,
    verdict       TEXT NOT NULL,
    score         REAL NOT NULL,
    outcome       TEXT NOT NULL,
    PRIMARY KEY (problem, submission_id)
) STRICT;
INSERT INTO rejudge_results VALUES('twice',7,'AC',100.0,'{"report":{"verdict":"AC","tests_passed":2,"tests_total":2,"time":10799139,"memory_kb":3072,"compile_output":"","failure":null,"tests_digest":"2078992884c27f6b","elapsed":85353802,"score":{"points":100,"max_points":100,"groups":[{"name":"small","verdict":"AC","points":30,"max_points":30,"tests_passed":1,"tests_total":1},{"name":"large","verdict":"AC","points":70,"max_points":70,"tests_passed":1,"tests_total":1}]}}}');
CREATE TABLE audit_log (
    id         INTEGER PRIMARY KEY,
    actor      TEXT NOT NULL,
    action     TEXT NOT NULL,
    problem    TEXT NOT NULL,
    detail     TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
INSERT INTO audit_log VALUES(1,'(command line)','user','','{"en":"made teacher a teacher","zh":"将 teacher 设为教师"}',1798225874772);
INSERT INTO audit_log VALUES(2,'(command line)','user','','{"en":"disabled the account gone","zh":"停用了账号 gone"}',1798225875061);
INSERT INTO audit_log VALUES(3,'admin','setting','','{"en":"set up sign-in through http://127.0.0.1:45253","zh":"设置了通过 http://127.0.0.1:45253 登录"}',1798225875073);
INSERT INTO audit_log VALUES(4,'admin','setting','','{"en":"named the site “Old Judge 老站”","zh":"将站点名称设为“Old Judge 老站”"}',1798225875098);
INSERT INTO audit_log VALUES(5,'admin','setting','','{"en":"set the time zone to Asia/Shanghai","zh":"将时区设为 Asia/Shanghai"}',1798225875098);
INSERT INTO audit_log VALUES(6,'admin','setting','','{"en":"closed registration","zh":"关闭了注册"}',1798225875098);
INSERT INTO audit_log VALUES(7,'admin','setting','','{"en":"set the stress budget to 0 s in each hour","zh":"将对拍预算设为每小时 0 秒"}',1798225875103);
INSERT INTO audit_log VALUES(8,'admin','create','add-up','{"en":"started a draft","zh":"新建了草稿"}',1798225875106);
INSERT INTO audit_log VALUES(9,'admin','edit','add-up','{"en":"changed the description","zh":"修改了题目描述"}',1798225875112);
INSERT INTO audit_log VALUES(10,'admin','edit','add-up','{"en":"changed the signature and constraints","zh":"修改了函数签名和约束"}',1798225875119);
INSERT INTO audit_log VALUES(11,'admin','edit','add-up','{"en":"changed the limits","zh":"修改了资源限制"}',1798225875125);
INSERT INTO audit_log VALUES(12,'admin','edit','add-up','{"en":"changed the reference","zh":"修改了参考解"}',1798225875266);
INSERT INTO audit_log VALUES(13,'admin','edit','add-up','{"en":"changed the filed solution three","zh":"修改了随题解法 three"}',1798225875274);
INSERT INTO audit_log VALUES(14,'admin','edit','add-up','{"en":"changed the attachment figure.svg","zh":"修改了附件 figure.svg"}',1798225875300);
INSERT INTO audit_log VALUES(15,'admin','tests','add-up','{"en":"added a test","zh":"添加了 1 个测试"}',1798225875370);
INSERT INTO audit_log VALUES(16,'admin','publish','add-up','{"en":"published revision 1","zh":"发布了第 1 版"}',1798225875527);
INSERT INTO audit_log VALUES(17,'admin','edit','add-up','{"en":"changed the limits","zh":"修改了资源限制"}',1798225884653);
INSERT INTO audit_log VALUES(18,'teacher','create','unfinished','{"en":"started a draft","zh":"新建了草稿"}',1798225884684);
INSERT INTO audit_log VALUES(19,'(command line)','import','twice','{"en":"imported twice (icpc) with 2 tests","zh":"导入了 twice（icpc），含 2 个测试"}',1798225884762);
INSERT INTO audit_log VALUES(20,'(command line)','publish','twice','{"en":"published revision 1","zh":"发布了第 1 版"}',1798225884766);
INSERT INTO audit_log VALUES(21,'admin','edit','twice','{"en":"changed the checker","zh":"修改了检查器"}',1798225884864);
INSERT INTO audit_log VALUES(22,'admin','edit','twice','{"en":"changed the subtasks","zh":"修改了子任务"}',1798225884868);
INSERT INTO audit_log VALUES(23,'admin','tests','twice','{"en":"changed the marks of sample/1","zh":"修改了 sample/1 的标记"}',1798225884875);
INSERT INTO audit_log VALUES(24,'admin','tests','twice','{"en":"changed the marks of secret/1","zh":"修改了 secret/1 的标记"}',1798225884880);
INSERT INTO audit_log VALUES(25,'admin','publish','twice','{"en":"published revision 2","zh":"发布了第 2 版"}',1798225884985);
INSERT INTO audit_log VALUES(26,'admin','override','poker-straight','{"en":"overrode the time limit (3000 ms), the statement","zh":"覆盖了时间限制（3000 ms）、题面"}',1798225886314);
INSERT INTO audit_log VALUES(27,'admin','tests','poker-straight','{"en":"added the test added-1","zh":"添加了测试 added-1"}',1798225886377);
INSERT INTO audit_log VALUES(28,'admin','tests','poker-straight','{"en":"changed the test added-1","zh":"修改了测试 added-1"}',1798225886381);
INSERT INTO audit_log VALUES(29,'admin','tests','poker-straight','{"en":"added the test added-2","zh":"添加了测试 added-2"}',1798225886385);
INSERT INTO audit_log VALUES(30,'admin','tests','poker-straight','{"en":"removed the test added-2","zh":"删除了测试 added-2"}',1798225886388);
INSERT INTO audit_log VALUES(31,'admin','hide','valid-sudoku','{"en":"hid the problem","zh":"隐藏了题目"}',1798225886394);
INSERT INTO audit_log VALUES(32,'admin','proposal','poker-straight','{"en":"rejected proposal 3","zh":"拒绝了候选用例 3"}',1798225886764);
INSERT INTO audit_log VALUES(33,'admin','setting','','{"en":"saved the study list “First steps”","zh":"保存了题单“First steps”"}',1798225886797);
INSERT INTO audit_log VALUES(34,'teacher','contest','','{"en":"made contest 1, Spring Cup","zh":"创建了比赛 1（Spring Cup）"}',1798225888722);
INSERT INTO audit_log VALUES(35,'teacher','contest','','{"en":"edited contest 1, Spring Cup","zh":"修改了比赛 1（Spring Cup）"}',1798225888996);
INSERT INTO audit_log VALUES(36,'teacher','contest','','{"en":"ended contest 1, Spring Cup, early","zh":"提前结束了比赛 1（Spring Cup）"}',1798225892149);
INSERT INTO audit_log VALUES(37,'teacher','contest','','{"en":"thawed contest 1, Spring Cup","zh":"为比赛 1（Spring Cup）解榜"}',1798225892163);
INSERT INTO audit_log VALUES(38,'teacher','contest','','{"en":"made contest 2, Autumn Cup","zh":"创建了比赛 2（Autumn Cup）"}',1798225892334);
INSERT INTO audit_log VALUES(39,'teacher','contest','','{"en":"edited contest 2, Autumn Cup","zh":"修改了比赛 2（Autumn Cup）"}',1798225893189);
INSERT INTO audit_log VALUES(40,'teacher','contest','','{"en":"ended contest 2, Autumn Cup, early","zh":"提前结束了比赛 2（Autumn Cup）"}',1798225897001);
CREATE TABLE shares (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    submission_id INTEGER NOT NULL UNIQUE REFERENCES submissions ON DELETE CASCADE,
    -- The submission's user, problem and language, repeated for the indexes.
    user_id       INTEGER NOT NULL,
    problem       TEXT NOT NULL,
    language      TEXT NOT NULL,
    note          TEXT NOT NULL,
    -- An admin took it down. The row stays, so that it cannot be shared again.
    removed       INTEGER NOT NULL DEFAULT 0,
    created_at    INTEGER NOT NULL
) STRICT;
INSERT INTO shares VALUES(1,1,1,'add-up','python','One line <b>',0,1798225876177);
CREATE TABLE periods (
    period    TEXT PRIMARY KEY,
    starts_at INTEGER NOT NULL,
    ends_at   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO periods VALUES('all',0,4611686018427387904);
CREATE TABLE scores (
    user_id    INTEGER NOT NULL REFERENCES users,
    period     TEXT NOT NULL,
    points     INTEGER NOT NULL,
    solved     INTEGER NOT NULL,
    -- The latest of the user's solved_by. No two users share one, so the order is total.
    reached_by INTEGER NOT NULL,
    -- Points, then problems solved, as one number of which less is better.
    merit      INTEGER NOT NULL,
    PRIMARY KEY (user_id, period)
) STRICT, WITHOUT ROWID;
INSERT INTO scores VALUES(1,'all',50,3,10,-838860803);
INSERT INTO scores VALUES(2,'all',20,1,17,-335544321);
INSERT INTO scores VALUES(5,'all',10,1,11,-167772161);
INSERT INTO scores VALUES(8,'all',20,1,12,-335544321);
CREATE TABLE bests (
    user_id   INTEGER NOT NULL REFERENCES users,
    problem   TEXT NOT NULL REFERENCES problems ON DELETE CASCADE,
    language  TEXT NOT NULL,
    time_ns   INTEGER NOT NULL,
    time_by   INTEGER NOT NULL,
    memory_kb INTEGER NOT NULL,
    memory_by INTEGER NOT NULL,
    PRIMARY KEY (user_id, problem, language)
) STRICT, WITHOUT ROWID;
INSERT INTO bests VALUES(1,'add-up','python',1896927,1,4360,16);
INSERT INTO bests VALUES(1,'poker-straight','python',2163037,10,4724,10);
INSERT INTO bests VALUES(1,'twice','python',10183308,7,2832,7);
INSERT INTO bests VALUES(2,'add-up','python',1634344,17,4732,17);
INSERT INTO bests VALUES(5,'two-sum','python',5988541,11,5136,11);
INSERT INTO bests VALUES(8,'add-up','python',1731999,18,4528,12);
CREATE TABLE stretches (
    -- Empty for scores, whose section is a period. Otherwise the section is a language.
    problem TEXT NOT NULL,
    -- The column that orders the board.
    ladder  TEXT NOT NULL,
    section TEXT NOT NULL,
    measure INTEGER NOT NULL,
    tie     INTEGER NOT NULL,
    size    INTEGER NOT NULL,
    PRIMARY KEY (problem, ladder, section, measure, tie)
) STRICT, WITHOUT ROWID;
INSERT INTO stretches VALUES('','merit','all',-4611686018427387904,0,4);
INSERT INTO stretches VALUES('add-up','memory_kb','python',-4611686018427387904,0,3);
INSERT INTO stretches VALUES('add-up','time_ns','python',-4611686018427387904,0,3);
INSERT INTO stretches VALUES('poker-straight','memory_kb','python',-4611686018427387904,0,1);
INSERT INTO stretches VALUES('poker-straight','time_ns','python',-4611686018427387904,0,1);
INSERT INTO stretches VALUES('twice','memory_kb','python',-4611686018427387904,0,1);
INSERT INTO stretches VALUES('twice','time_ns','python',-4611686018427387904,0,1);
INSERT INTO stretches VALUES('two-sum','memory_kb','python',-4611686018427387904,0,1);
INSERT INTO stretches VALUES('two-sum','time_ns','python',-4611686018427387904,0,1);
CREATE TABLE activity (
    problem   TEXT NOT NULL REFERENCES problems ON DELETE CASCADE,
    user_id   INTEGER NOT NULL REFERENCES users,
    starts_at INTEGER NOT NULL,
    judged    INTEGER NOT NULL,
    accepted  INTEGER NOT NULL,
    PRIMARY KEY (problem, user_id, starts_at)
) STRICT, WITHOUT ROWID;
INSERT INTO activity VALUES('add-up',1,1798225200000,3,2);
INSERT INTO activity VALUES('add-up',2,1798225200000,7,1);
INSERT INTO activity VALUES('add-up',8,1798225200000,2,2);
INSERT INTO activity VALUES('poker-straight',1,1798225200000,1,1);
INSERT INTO activity VALUES('twice',1,1798225200000,1,1);
INSERT INTO activity VALUES('twice',2,1798225200000,1,0);
INSERT INTO activity VALUES('twice',8,1798225200000,1,0);
INSERT INTO activity VALUES('two-sum',5,1798225200000,1,1);
CREATE TABLE dailies (
    id        INTEGER PRIMARY KEY,
    -- Counted from 1970-01-01. It ran from starts_at to ends_at in the site's zone as that was then.
    day       INTEGER NOT NULL,
    problem   TEXT NOT NULL REFERENCES problems ON DELETE CASCADE,
    starts_at INTEGER NOT NULL,
    ends_at   INTEGER NOT NULL
) STRICT;
INSERT INTO dailies VALUES(1,20812,'find-k-pairs-with-smallest-sums',1798156800000,1798243200000);
INSERT INTO dailies VALUES(2,20813,'longest-substring-without-repeating-characters',1798214400000,1798300800000);
CREATE TABLE study_lists (
    position INTEGER PRIMARY KEY,
    id       TEXT NOT NULL UNIQUE,
    content  TEXT NOT NULL
) STRICT;
INSERT INTO study_lists VALUES(1,'first-steps-2','{"id":"first-steps-2","title":{"en":"First steps"},"description":{},"chapters":[{"title":{"en":"Sums","zh":"求和"},"problems":["add-up","twice"]}]}');
CREATE TABLE identities (
    issuer  TEXT NOT NULL,
    subject TEXT NOT NULL,
    user_id INTEGER NOT NULL REFERENCES users,
    -- What the provider called them, to be shown to themselves and to admins. It never finds an account.
    label   TEXT NOT NULL,
    PRIMARY KEY (issuer, subject),
    UNIQUE (user_id, issuer)
) STRICT, WITHOUT ROWID;
INSERT INTO identities VALUES('http://127.0.0.1:45253','1',7,'linked@example.org');
CREATE TABLE sudoku_deals (
    id        INTEGER PRIMARY KEY,
    user_id   INTEGER NOT NULL REFERENCES users,
    grade     INTEGER NOT NULL,
    clues     TEXT NOT NULL UNIQUE,
    -- A hint is traced by this, so that pasting the puzzle with one more digit does not hide it.
    solution  TEXT NOT NULL,
    hinted    INTEGER NOT NULL DEFAULT 0,
    solved_at INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO sudoku_deals VALUES(1,1,1,'...6.45822.8...4..65.78....1..4..62..79...31..26..1..4....53.48..5...9.19321.8...','397614582218539467654782193183475629479826315526391874761953248845267931932148756',0,1798225887812);
INSERT INTO sudoku_deals VALUES(2,1,1,'..1958..4...4...5.8453.619.69.....4.1...6...3.3.....81.635.9812.1...2...2..6175..','371958264926471358845326197692183745158764923437295681763549812519832476284617539',0,0);
CREATE TABLE sudoku_scores (
    grade      INTEGER NOT NULL,
    user_id    INTEGER NOT NULL REFERENCES users,
    solved     INTEGER NOT NULL,
    reached_at INTEGER NOT NULL,
    PRIMARY KEY (grade, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO sudoku_scores VALUES(1,1,1,1798225887812);
CREATE TABLE contests (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    owner_id        INTEGER NOT NULL REFERENCES users,
    title           TEXT NOT NULL,
    description     TEXT NOT NULL,
    rules           TEXT NOT NULL,
    penalty_minutes INTEGER NOT NULL,
    by_invitation   INTEGER NOT NULL,
    -- Where its times were entered, such as Asia/Shanghai.
    zone            TEXT NOT NULL,
    starts_at       INTEGER NOT NULL,
    ends_at         INTEGER NOT NULL,
    freezes_at      INTEGER NOT NULL,
    thawed_at       INTEGER NOT NULL,
    -- It has ended and thawed, and its judgements are no longer withheld.
    released        INTEGER NOT NULL DEFAULT 0,
    -- Grows with all that may change the scoreboard.
    version         INTEGER NOT NULL DEFAULT 1
) STRICT;
INSERT INTO contests VALUES(1,6,'Spring Cup','','icpc',15,1,'Asia/Shanghai',1798224088720,1798225892149,1798225889995,1798225892157,1,16);
INSERT INTO contests VALUES(2,6,'Autumn Cup','','ioi',20,0,'Asia/Shanghai',1798224092332,1798225897001,1798225894188,0,0,11);
CREATE TABLE contest_problems (
    contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    problem    TEXT NOT NULL REFERENCES problems,
    position   INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    PRIMARY KEY (contest_id, problem)
) STRICT, WITHOUT ROWID;
INSERT INTO contest_problems VALUES(1,'add-up',0,1);
INSERT INTO contest_problems VALUES(2,'a-plus-b',0,1);
CREATE TABLE contest_invitations (
    contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    user_id    INTEGER NOT NULL REFERENCES users,
    PRIMARY KEY (contest_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO contest_invitations VALUES(1,1);
INSERT INTO contest_invitations VALUES(1,2);
INSERT INTO contest_invitations VALUES(1,8);
INSERT INTO contest_invitations VALUES(2,1);
INSERT INTO contest_invitations VALUES(2,2);
INSERT INTO contest_invitations VALUES(2,8);
CREATE TABLE contestants (
    contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    user_id    INTEGER NOT NULL REFERENCES users,
    -- A virtual contestant's own start and end. Zero for the others.
    virtual_starts_at INTEGER NOT NULL,
    virtual_ends_at   INTEGER NOT NULL,
    PRIMARY KEY (contest_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO contestants VALUES(1,1,0,0);
INSERT INTO contestants VALUES(1,2,0,0);
INSERT INTO contestants VALUES(1,8,1798225892164,1798225892332);
INSERT INTO contestants VALUES(2,1,0,0);
INSERT INTO contestants VALUES(2,2,0,0);
CREATE TABLE contest_submissions (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions,
    contest_id    INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    problem       TEXT NOT NULL,
    is_virtual    INTEGER NOT NULL,
    created_at    INTEGER NOT NULL,
    verdict       TEXT NOT NULL DEFAULT '',
    -- The points of each subtask, as JSON.
    subtasks      TEXT NOT NULL DEFAULT 'null',
    max_score     REAL NOT NULL DEFAULT 0,
    judged_at     INTEGER NOT NULL DEFAULT 0,
    -- The contest's version at its last change, so that a scoreboard reads only what is new.
    changed_in    INTEGER NOT NULL
) STRICT;
INSERT INTO contest_submissions VALUES(15,1,1,'add-up',0,1798225888733,'WA','null',0.0,1798225888816,5);
INSERT INTO contest_submissions VALUES(16,1,1,'add-up',0,1798225888823,'AC','null',0.0,1798225888981,7);
INSERT INTO contest_submissions VALUES(17,1,2,'add-up',0,1798225891010,'AC','null',0.0,1798225891136,10);
INSERT INTO contest_submissions VALUES(18,1,8,'add-up',1,1798225892166,'AC','null',0.0,1798225892322,15);
INSERT INTO contest_submissions VALUES(19,2,1,'a-plus-b',0,1798225892344,'WA','null',0.0,1798225892420,5);
INSERT INTO contest_submissions VALUES(20,2,1,'a-plus-b',0,1798225892441,'AC','null',0.0,1798225893178,7);
INSERT INTO contest_submissions VALUES(21,2,2,'a-plus-b',0,1798225895203,'AC','null',0.0,1798225895988,10);
CREATE TABLE clarifications (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    contest_id  INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    asker_id    INTEGER NOT NULL,
    problem     TEXT NOT NULL,
    question    TEXT NOT NULL,
    answer      TEXT NOT NULL,
    public      INTEGER NOT NULL,
    created_at  INTEGER NOT NULL,
    answered_at INTEGER NOT NULL
) STRICT;
INSERT INTO clarifications VALUES(1,1,2,'add-up','May it be empty?','No. 不会。',1,1798225888989,1798225888992);
INSERT INTO clarifications VALUES(2,1,0,'','','Ten minutes are left.',1,1798225888994,1798225888994);
INSERT INTO clarifications VALUES(3,2,2,'a-plus-b','May it be empty?','No. 不会。',1,1798225893184,1798225893185);
INSERT INTO clarifications VALUES(4,2,0,'','','Ten minutes are left.',1,1798225893188,1798225893188);
CREATE TABLE classes (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher_id INTEGER NOT NULL REFERENCES users,
    name       TEXT NOT NULL,
    term       TEXT NOT NULL,
    -- Where its times are entered and shown, such as Asia/Shanghai.
    zone       TEXT NOT NULL,
    -- Empty while nobody may join.
    code       TEXT NOT NULL,
    archived   INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
INSERT INTO classes VALUES(1,6,'Programming 一班','Autumn','Europe/Berlin','FA84-SQZ7',0,1798225887816);
CREATE TABLE class_members (
    class_id  INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    user_id   INTEGER NOT NULL REFERENCES users,
    role      TEXT NOT NULL CHECK (role IN ('student', 'assistant')),
    -- What the school calls them. Any of the three may be empty.
    number    TEXT NOT NULL,
    full_name TEXT NOT NULL,
    section   TEXT NOT NULL, unaware INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (class_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO class_members VALUES(1,1,'assistant','','','',1);
INSERT INTO class_members VALUES(1,2,'student','007','','A',0);
INSERT INTO class_members VALUES(1,8,'student','008','Second Student','',0);
CREATE TABLE roster_accounts (
    user_id   INTEGER PRIMARY KEY REFERENCES users,
    made_by   INTEGER NOT NULL REFERENCES users,
    full_name TEXT NOT NULL
) STRICT;
INSERT INTO roster_accounts VALUES(8,6,'Second Student');
CREATE TABLE assignments (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id     INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    title        TEXT NOT NULL,
    instructions TEXT NOT NULL,
    opens_at     INTEGER NOT NULL,
    due_at       INTEGER NOT NULL,
    -- Late work counts until then, less late_percent for each day begun.
    closes_at    INTEGER NOT NULL,
    late_percent INTEGER NOT NULL
) STRICT;
INSERT INTO assignments VALUES(1,1,'Week 1','Work *alone*.',1798225860000,1798229487926,1798398687926,10);
CREATE TABLE assignment_problems (
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    problem       TEXT NOT NULL REFERENCES problems,
    position      INTEGER NOT NULL,
    points        INTEGER NOT NULL,
    PRIMARY KEY (assignment_id, problem)
) STRICT, WITHOUT ROWID;
INSERT INTO assignment_problems VALUES(1,'add-up',0,60);
INSERT INTO assignment_problems VALUES(1,'twice',1,40);
CREATE TABLE extensions (
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    user_id       INTEGER NOT NULL REFERENCES users,
    due_at        INTEGER NOT NULL,
    PRIMARY KEY (assignment_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO extensions VALUES(1,8,1798243887938);
CREATE TABLE misconception_pools (
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    problem       TEXT NOT NULL REFERENCES problems ON DELETE CASCADE,
    revision      INTEGER NOT NULL,
    cases         TEXT NOT NULL,
    PRIMARY KEY (assignment_id, problem)
) STRICT;
INSERT INTO misconception_pools VALUES(1,'add-up',1,'[{"name":"","origin":"added","input":"[0,0,0,1]","expected":""}]');
CREATE TABLE misconception_surveys (
    judgement_id INTEGER PRIMARY KEY REFERENCES judgements ON DELETE CASCADE,
    revision     INTEGER NOT NULL,
    survey       TEXT NOT NULL
) STRICT;
INSERT INTO misconception_surveys VALUES(14,1,'{"own":{"name":"","origin":"added","input":"[0,0,0,1]","expected":""},"results":{"[0,0,0,1]":{"verdict":"WA","expected":"1","actual":"0","message":{"en":"expected 1, but got 0","zh":"应为 1，实际为 0"}}}}');
CREATE TABLE class_stays (
    user_id   INTEGER NOT NULL REFERENCES users,
    class_id  INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    began_at  INTEGER NOT NULL,
    -- 0 while it lasts.
    ended_at  INTEGER NOT NULL DEFAULT 0,
    -- The student ended it, and not the teacher.
    left_it   INTEGER NOT NULL DEFAULT FALSE
) STRICT;
INSERT INTO class_stays VALUES(2,1,1798225887828,0,0);
INSERT INTO class_stays VALUES(8,1,1798225887831,0,0);
CREATE TABLE catalogue (version INTEGER NOT NULL) STRICT;
INSERT INTO catalogue VALUES(101);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('goose_db_version',15);
INSERT INTO sqlite_sequence VALUES('tokens',7);
INSERT INTO sqlite_sequence VALUES('drafts',17);
INSERT INTO sqlite_sequence VALUES('test_batches',2);
INSERT INTO sqlite_sequence VALUES('jobs',33);
INSERT INTO sqlite_sequence VALUES('shares',1);
INSERT INTO sqlite_sequence VALUES('classes',1);
INSERT INTO sqlite_sequence VALUES('assignments',1);
INSERT INTO sqlite_sequence VALUES('contests',2);
INSERT INTO sqlite_sequence VALUES('clarifications',4);
CREATE INDEX users_admins ON users (id) WHERE admin;
CREATE INDEX sessions_by_user ON sessions (user_id);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);
CREATE INDEX tokens_by_user ON tokens (user_id);
CREATE UNIQUE INDEX added_tests_distinct ON added_tests (problem, input_hash) WHERE removed_in IS NULL;
CREATE INDEX submissions_by_user ON submissions (user_id);
CREATE INDEX submissions_by_problem ON submissions (problem);
CREATE INDEX submissions_by_user_and_problem ON submissions (user_id, problem);
CREATE TRIGGER submissions_are_immutable BEFORE UPDATE ON submissions
BEGIN SELECT RAISE(ABORT, 'a submission never changes'); END;
CREATE TRIGGER sources_are_immutable BEFORE UPDATE ON sources
BEGIN SELECT RAISE(ABORT, 'a submission never changes'); END;
CREATE UNIQUE INDEX judgements_current ON judgements (submission_id) WHERE is_current;
CREATE INDEX judgements_by_revision ON judgements (problem, revision, verdict, submission_id) WHERE is_current;
CREATE INDEX judgements_accepted ON judgements (problem, user_id, submission_id) WHERE is_current AND verdict = 'AC';
CREATE INDEX judgements_to_stress ON judgements (stress_rounds, submission_id DESC) WHERE is_current AND verdict = 'AC';
CREATE INDEX jobs_in_order ON jobs (priority, turn);
CREATE INDEX jobs_by_user ON jobs (priority, user_id, turn);
CREATE INDEX jobs_by_proposal ON jobs (proposal_id) WHERE proposal_id > 0;
CREATE INDEX proposals_by_state ON proposals (state, problem);
CREATE INDEX standings_by_problem ON standings (problem);
CREATE TRIGGER definitions_are_immutable BEFORE UPDATE ON definitions
BEGIN SELECT RAISE(ABORT, 'a revision never changes'); END;
CREATE INDEX added_samples ON added_tests (problem) WHERE sample AND removed_in IS NULL;
CREATE INDEX audit_log_by_problem ON audit_log (problem);
CREATE INDEX shares_by_problem ON shares (problem);
CREATE INDEX shares_by_language ON shares (problem, language);
CREATE INDEX shares_by_user ON shares (user_id, problem);
CREATE INDEX scores_in_order ON scores (period, merit, reached_by);
CREATE INDEX bests_by_time ON bests (problem, language, time_ns, time_by);
CREATE INDEX bests_by_memory ON bests (problem, language, memory_kb, memory_by);
CREATE TRIGGER stretches_go_with_their_problem AFTER DELETE ON problems
BEGIN DELETE FROM stretches WHERE problem = old.slug; END;
CREATE INDEX activity_by_user ON activity (user_id, starts_at, judged);
CREATE INDEX sudoku_deals_open ON sudoku_deals (user_id, id) WHERE solved_at = 0;
CREATE INDEX sudoku_deals_solution ON sudoku_deals (solution) WHERE solved_at = 0;
CREATE INDEX sudoku_scores_order ON sudoku_scores (grade, solved DESC, reached_at, user_id);
CREATE INDEX contests_by_end ON contests (ends_at);
CREATE INDEX contests_by_owner ON contests (owner_id);
CREATE INDEX contests_to_release ON contests (ends_at) WHERE NOT released AND freezes_at = 0;
CREATE INDEX contest_problems_by_problem ON contest_problems (problem);
CREATE TRIGGER contests_follow_revisions AFTER UPDATE OF revision ON problems
BEGIN
    UPDATE contest_problems SET revision = NEW.revision WHERE problem = NEW.slug
        AND (SELECT starts_at FROM contests WHERE id = contest_id) > unixepoch('subsec') * 1000;
END;
CREATE INDEX contestants_by_user ON contestants (user_id, virtual_ends_at);
CREATE TRIGGER scoreboards_follow_users AFTER UPDATE OF name, disabled ON users
BEGIN
    UPDATE contests SET version = version + 1 WHERE id IN (SELECT contest_id FROM contestants WHERE user_id = NEW.id);
END;
CREATE INDEX contest_submissions_in_order ON contest_submissions (contest_id);
CREATE INDEX contest_submissions_by_change ON contest_submissions (contest_id, changed_in);
CREATE INDEX contest_submissions_by_user ON contest_submissions (contest_id, user_id);
CREATE INDEX clarifications_by_contest ON clarifications (contest_id, public, asker_id);
CREATE INDEX classes_by_teacher ON classes (teacher_id);
CREATE UNIQUE INDEX classes_by_code ON classes (code) WHERE code != '';
CREATE INDEX class_members_by_user ON class_members (user_id);
CREATE UNIQUE INDEX class_members_by_number ON class_members (class_id, number) WHERE number != '';
CREATE INDEX assignments_by_class ON assignments (class_id);
CREATE INDEX assignment_problems_by_problem ON assignment_problems (problem);
CREATE TRIGGER jobs_are_dated AFTER INSERT ON jobs WHEN NEW.queued_at = 0
BEGIN
    UPDATE jobs SET queued_at = CAST(unixepoch('subsec') * 1000 AS INTEGER) WHERE id = NEW.id;
END;
CREATE INDEX jobs_in_hand ON jobs (priority, turn) WHERE claim_token != '';
CREATE INDEX class_stays_by_user ON class_stays (user_id);
CREATE INDEX class_stays_by_class ON class_stays (class_id);
CREATE TRIGGER catalogue_follows_new_problems AFTER INSERT ON problems
BEGIN UPDATE catalogue SET version = version + 1; END;
CREATE TRIGGER catalogue_follows_changed_problems AFTER UPDATE OF points, revision, hidden, owner_id ON problems
BEGIN UPDATE catalogue SET version = version + 1; END;
CREATE TRIGGER catalogue_follows_deleted_problems AFTER DELETE ON problems
BEGIN UPDATE catalogue SET version = version + 1; END;
CREATE TRIGGER catalogue_follows_new_drafts AFTER INSERT ON drafts
BEGIN UPDATE catalogue SET version = version + 1; END;
CREATE TRIGGER catalogue_follows_changed_drafts AFTER UPDATE ON drafts
BEGIN UPDATE catalogue SET version = version + 1; END;
COMMIT;
