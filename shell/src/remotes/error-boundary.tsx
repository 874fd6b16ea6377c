import { Component, type ReactNode } from 'react';

interface Props {
  readonly onError: (error: unknown) => void;
  readonly children: ReactNode;
}

interface State {
  readonly caught: boolean;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = { caught: false };

  static getDerivedStateFromError(): State {
    return { caught: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.caught ? null : this.props.children;
  }
}
