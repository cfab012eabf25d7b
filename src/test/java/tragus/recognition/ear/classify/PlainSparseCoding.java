package tragus.recognition.ear.classify;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import tragus.numeric.Matrix;

/** Sparse coding as the papers write it, in double precision and with vectors as columns. */
final class PlainSparseCoding {
  private PlainSparseCoding() {}

  static Matrix random(int rows, int columns, long seed) {
    var random = new Random(seed);
    Matrix matrix = Matrix.zeros(rows, columns);
    for (int i = 0; i < rows * columns; i++) {
      matrix.values()[i] = (float) random.nextGaussian();
    }
    return matrix;
  }

  static DMatrixRMaj columns(Matrix rows) {
    var columns = new DMatrixRMaj(rows.columns(), rows.rows());
    for (int i = 0; i < rows.rows(); i++) {
      for (int j = 0; j < rows.columns(); j++) {
        columns.set(j, i, rows.at(i, j));
      }
    }
    return columns;
  }

  static DMatrixRMaj omp(DMatrixRMaj atoms, DMatrixRMaj signals, int sparsity) {
    var codes = new DMatrixRMaj(atoms.numCols, signals.numCols);
    for (int i = 0; i < signals.numCols; i++) {
      DMatrixRMaj signal = column(signals, i);
      DMatrixRMaj residual = signal;
      List<Integer> chosen = new ArrayList<>();
      while (chosen.size() < sparsity && NormOps_DDRM.normF(residual) > 1e-9) {
        DMatrixRMaj dots = CommonOps_DDRM.multTransA(atoms, residual, null);
        double largest = CommonOps_DDRM.elementMaxAbs(dots);
        int atom = 0;
        while (Math.abs(dots.get(atom)) < largest) {
          atom++;
        }
        chosen.add(atom);
        DMatrixRMaj used =
            CommonOps_DDRM.concatColumnsMulti(
                chosen.stream().map(k -> column(atoms, k)).toArray(DMatrixRMaj[]::new));
        var weights = new DMatrixRMaj(chosen.size(), 1);
        CommonOps_DDRM.solve(used, signal, weights);
        residual = CommonOps_DDRM.subtract(signal, times(used, weights), null);
        for (int k = 0; k < chosen.size(); k++) {
          codes.set(chosen.get(k), i, weights.get(k));
        }
      }
    }
    return codes;
  }

  static DMatrixRMaj ksvd(DMatrixRMaj start, DMatrixRMaj signals, int sparsity, int rounds) {
    DMatrixRMaj atoms = start.copy();
    for (int atom = 0; atom < atoms.numCols; atom++) {
      setUnit(atoms, atom, column(atoms, atom));
    }
    for (int round = 0; round < rounds; round++) {
      DMatrixRMaj codes = omp(atoms, signals, sparsity);
      for (int atom = 0; atom < atoms.numCols; atom++) {
        DMatrixRMaj weights = CommonOps_DDRM.extractRow(codes, atom, null);
        CommonOps_DDRM.insert(new DMatrixRMaj(1, codes.numCols), codes, atom, 0);
        DMatrixRMaj rest = CommonOps_DDRM.subtract(signals, times(atoms, codes), null);
        if (NormOps_DDRM.normF(weights) > 0) {
          setUnit(atoms, atom, CommonOps_DDRM.multTransB(rest, weights, null));
        }
        DMatrixRMaj refitted = CommonOps_DDRM.multTransA(column(atoms, atom), rest, null);
        for (int i = 0; i < codes.numCols; i++) {
          codes.set(atom, i, weights.get(i) == 0 ? 0 : refitted.get(i));
        }
      }
    }
    return atoms;
  }

  /** The joint atoms, D over A over W, for classes of one size that lie side by side. */
  static DMatrixRMaj lcKsvd(DMatrixRMaj signals, int size, int sparsity, int rounds) {
    int count = signals.numCols;
    var atoms = new DMatrixRMaj(signals.numRows, count);
    var labels = new DMatrixRMaj(count + count / size, count);
    for (int first = 0; first < count; first += size) {
      DMatrixRMaj ofClass =
          CommonOps_DDRM.extract(signals, 0, signals.numRows, first, first + size);
      CommonOps_DDRM.insert(ksvd(ofClass, ofClass, sparsity, 20), atoms, 0, first);
      for (int i = first; i < first + size; i++) {
        labels.set(count + first / size, i, 1);
        for (int j = first; j < first + size; j++) {
          labels.set(i, j, 1);
        }
      }
    }
    DMatrixRMaj codes = omp(atoms, signals, sparsity);
    DMatrixRMaj ridge = CommonOps_DDRM.identity(count);
    CommonOps_DDRM.multAddTransB(codes, codes, ridge);
    CommonOps_DDRM.invert(ridge);
    DMatrixRMaj maps = times(CommonOps_DDRM.multTransB(labels, codes, null), ridge);
    return ksvd(
        CommonOps_DDRM.concatRowsMulti(atoms, maps),
        CommonOps_DDRM.concatRowsMulti(signals, labels),
        sparsity,
        rounds);
  }

  private static void setUnit(DMatrixRMaj atoms, int atom, DMatrixRMaj direction) {
    NormOps_DDRM.normalizeF(direction);
    CommonOps_DDRM.insert(direction, atoms, 0, atom);
  }

  private static DMatrixRMaj column(DMatrixRMaj matrix, int column) {
    return CommonOps_DDRM.extractColumn(matrix, column, null);
  }

  private static DMatrixRMaj times(DMatrixRMaj a, DMatrixRMaj b) {
    return CommonOps_DDRM.mult(a, b, null);
  }
}
