;; Puts four rows through every test of every tree. patterns.ts owns the memory and its layout.
(module
  (import "engine" "memory" (memory 1))

  ;; $tests has, for each tree, its number of tests, then each test's offset among the cells and its threshold.
  ;; From $out to $end go four patterns for each tree. A bit is set when the row goes right, the first test's highest.
  (func (export "find") (param $tests i32) (param $out i32) (param $end i32)
    (local $last i32) (local $pattern v128)
    (loop $trees
      (if (i32.eq (local.get $out) (local.get $end)) (then (return)))
      (local.set $last (i32.add (local.get $tests) (i32.shl (i32.load (local.get $tests)) (i32.const 3))))
      (local.set $pattern (v128.const i32x4 0 0 0 0))
      (loop $tree
        (if (i32.ne (local.get $tests) (local.get $last))
          (then
            ;; A comparison that holds is -1.
            (local.set $pattern (i32x4.sub (i32x4.add (local.get $pattern) (local.get $pattern))
              (f32x4.gt (v128.load (i32.load offset=4 (local.get $tests)))
                (v128.load32_splat offset=8 (local.get $tests)))))
            (local.set $tests (i32.add (local.get $tests) (i32.const 8)))
            (br $tree))))
      (v128.store (local.get $out) (local.get $pattern))
      (local.set $tests (i32.add (local.get $tests) (i32.const 4)))
      (local.set $out (i32.add (local.get $out) (i32.const 16)))
      (br $trees))))
