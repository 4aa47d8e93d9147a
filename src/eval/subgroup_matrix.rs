//! The rules on the offset and stride of `subgroupMatrixLoad` and `subgroupMatrixStore`.

use super::Evaluator;
use super::check::{Checked, Known};
use super::view::require;
use crate::types::{Count, Type, Value};

const ARRAY: usize = 0;
const OFFSET: usize = 1;

impl Evaluator<'_> {
    /// An offset that is not known counts as zero, and a stride as the least that is valid.
    pub(super) fn check_matrix_access(&self, operands: &[Known], matrix: Type) -> Checked {
        let pointer = self.types.as_pointer(operands[ARRAY].ty);
        let array = pointer.and_then(|pointer| self.types.elements(pointer.store));
        let Some(((element, count), shape)) = array.zip(self.types.as_subgroup_matrix(matrix))
        else {
            return Ok(());
        };
        let (at_stride, at_order) = (operands.len() - 2, operands.len() - 1);
        let is_column_major = operands[at_order].value.is_some_and(Value::as_bool);
        let (lines, line_bytes) = shape.lines(is_column_major);
        let line = i64::from(line_bytes.div_ceil(self.types.info(element).stride()));
        let offset = operands[OFFSET].value.map_or(0, Value::as_int);
        let stride = operands[at_stride].value.map_or(line, Value::as_int);

        require(offset >= 0, OFFSET, || format!("the offset of a matrix cannot be {offset}"))?;
        require(stride >= line, at_stride, || {
            let noun = if is_column_major { "column" } else { "row" };
            format!("the stride is {stride}, but each {noun} takes {line} elements of the array")
        })?;
        let Count::Fixed(count) = count else { return Ok(()) };
        let needed = offset + stride * i64::from(lines - 1) + line;
        require(needed <= count.into(), ARRAY, || {
            format!("this matrix needs {needed} elements, but the array has {count}")
        })
    }
}
