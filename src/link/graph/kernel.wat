;; One step of skip-gram with negative sampling, four floats at a time. kernel.ts owns the memory and its layout:
;; 8,192 bytes for the sigmoid's table, then 512 for each row, which are its vector and its context vector.
;; It uses no fused or relaxed instruction, so every processor gives the same bits.
(module
  (import "engine" "memory" (memory 1))

  ;; The sigmoid of the sum of four lanes.
  (func $sigmoid (param $lanes v128) (result f32)
    (local $x f32)
    (local.set $x
      (f32.add
        (f32.add (f32x4.extract_lane 0 (local.get $lanes)) (f32x4.extract_lane 1 (local.get $lanes)))
        (f32.add (f32x4.extract_lane 2 (local.get $lanes)) (f32x4.extract_lane 3 (local.get $lanes)))))
    (local.set $x (f32.add (f32.mul (local.get $x) (f32.const 64)) (f32.const 513)))
    (f32.load (i32.shl (i32.trunc_sat_f32_u (f32.min (local.get $x) (f32.const 1025))) (i32.const 2))))

  ;; The parameters are rows' offsets. Row 0 is the context, and the rest are negatives.
  ;; All six share two loops, so that the centre is read twice instead of twelve times.
  (func (export "trainPair")
    (param $centre i32) (param $row0 i32) (param $row1 i32) (param $row2 i32) (param $row3 i32) (param $row4 i32)
    (param $row5 i32) (param $rate f32)
    (local $at i32) (local $x v128) (local $y v128) (local $moved v128)
    ;; Each is first a dot product, then the step that it calls for.
    (local $sum0 v128) (local $sum1 v128) (local $sum2 v128) (local $sum3 v128) (local $sum4 v128) (local $sum5 v128)

    (loop $dots
      (local.set $x (v128.load offset=8192 (i32.add (local.get $centre) (local.get $at))))
      (local.set $sum0 (f32x4.add (local.get $sum0)
        (f32x4.mul (local.get $x) (v128.load offset=8448 (i32.add (local.get $row0) (local.get $at))))))
      (local.set $sum1 (f32x4.add (local.get $sum1)
        (f32x4.mul (local.get $x) (v128.load offset=8448 (i32.add (local.get $row1) (local.get $at))))))
      (local.set $sum2 (f32x4.add (local.get $sum2)
        (f32x4.mul (local.get $x) (v128.load offset=8448 (i32.add (local.get $row2) (local.get $at))))))
      (local.set $sum3 (f32x4.add (local.get $sum3)
        (f32x4.mul (local.get $x) (v128.load offset=8448 (i32.add (local.get $row3) (local.get $at))))))
      (local.set $sum4 (f32x4.add (local.get $sum4)
        (f32x4.mul (local.get $x) (v128.load offset=8448 (i32.add (local.get $row4) (local.get $at))))))
      (local.set $sum5 (f32x4.add (local.get $sum5)
        (f32x4.mul (local.get $x) (v128.load offset=8448 (i32.add (local.get $row5) (local.get $at))))))
      (br_if $dots (local.tee $at (i32.and (i32.add (local.get $at) (i32.const 16)) (i32.const 255)))))

    (local.set $sum0 (f32x4.splat (f32.mul (local.get $rate) (call $sigmoid (f32x4.neg (local.get $sum0))))))
    ;; A negative that happens to be the context takes no step.
    (local.set $sum1 (f32x4.splat (f32.mul (call $sigmoid (local.get $sum1))
      (select (f32.const 0) (f32.neg (local.get $rate)) (i32.eq (local.get $row1) (local.get $row0))))))
    (local.set $sum2 (f32x4.splat (f32.mul (call $sigmoid (local.get $sum2))
      (select (f32.const 0) (f32.neg (local.get $rate)) (i32.eq (local.get $row2) (local.get $row0))))))
    (local.set $sum3 (f32x4.splat (f32.mul (call $sigmoid (local.get $sum3))
      (select (f32.const 0) (f32.neg (local.get $rate)) (i32.eq (local.get $row3) (local.get $row0))))))
    (local.set $sum4 (f32x4.splat (f32.mul (call $sigmoid (local.get $sum4))
      (select (f32.const 0) (f32.neg (local.get $rate)) (i32.eq (local.get $row4) (local.get $row0))))))
    (local.set $sum5 (f32x4.splat (f32.mul (call $sigmoid (local.get $sum5))
      (select (f32.const 0) (f32.neg (local.get $rate)) (i32.eq (local.get $row5) (local.get $row0))))))

    (loop $steps
      (local.set $moved (local.tee $x (v128.load offset=8192 (i32.add (local.get $centre) (local.get $at)))))
      (local.set $y (v128.load offset=8448 (i32.add (local.get $row0) (local.get $at))))
      (local.set $moved (f32x4.add (local.get $moved) (f32x4.mul (local.get $sum0) (local.get $y))))
      (v128.store offset=8448 (i32.add (local.get $row0) (local.get $at))
        (f32x4.add (local.get $y) (f32x4.mul (local.get $sum0) (local.get $x))))
      (local.set $y (v128.load offset=8448 (i32.add (local.get $row1) (local.get $at))))
      (local.set $moved (f32x4.add (local.get $moved) (f32x4.mul (local.get $sum1) (local.get $y))))
      (v128.store offset=8448 (i32.add (local.get $row1) (local.get $at))
        (f32x4.add (local.get $y) (f32x4.mul (local.get $sum1) (local.get $x))))
      (local.set $y (v128.load offset=8448 (i32.add (local.get $row2) (local.get $at))))
      (local.set $moved (f32x4.add (local.get $moved) (f32x4.mul (local.get $sum2) (local.get $y))))
      (v128.store offset=8448 (i32.add (local.get $row2) (local.get $at))
        (f32x4.add (local.get $y) (f32x4.mul (local.get $sum2) (local.get $x))))
      (local.set $y (v128.load offset=8448 (i32.add (local.get $row3) (local.get $at))))
      (local.set $moved (f32x4.add (local.get $moved) (f32x4.mul (local.get $sum3) (local.get $y))))
      (v128.store offset=8448 (i32.add (local.get $row3) (local.get $at))
        (f32x4.add (local.get $y) (f32x4.mul (local.get $sum3) (local.get $x))))
      (local.set $y (v128.load offset=8448 (i32.add (local.get $row4) (local.get $at))))
      (local.set $moved (f32x4.add (local.get $moved) (f32x4.mul (local.get $sum4) (local.get $y))))
      (v128.store offset=8448 (i32.add (local.get $row4) (local.get $at))
        (f32x4.add (local.get $y) (f32x4.mul (local.get $sum4) (local.get $x))))
      (local.set $y (v128.load offset=8448 (i32.add (local.get $row5) (local.get $at))))
      (local.set $moved (f32x4.add (local.get $moved) (f32x4.mul (local.get $sum5) (local.get $y))))
      (v128.store offset=8448 (i32.add (local.get $row5) (local.get $at))
        (f32x4.add (local.get $y) (f32x4.mul (local.get $sum5) (local.get $x))))
      (v128.store offset=8192 (i32.add (local.get $centre) (local.get $at)) (local.get $moved))
      (br_if $steps (local.tee $at (i32.and (i32.add (local.get $at) (i32.const 16)) (i32.const 255)))))))
